use std::hint::black_box;
use std::time::{Duration, Instant};

/// Quick work is repeated for this long, so that a busy moment does not decide its time.
const LEAST_EFFORT: Duration = Duration::from_millis(300);
/// Work that has taken this long is not repeated.
const MOST_EFFORT: Duration = Duration::from_secs(3);
const USUAL_RUNS: usize = 5;

/// The best time of several runs, and what they gave.
pub struct Timed<T> {
    pub seconds: f64,
    pub result: T,
}

pub fn best<T>(mut work: impl FnMut() -> T) -> Timed<T> {
    let (began, mut fastest, mut runs) = (Instant::now(), Duration::MAX, 0);
    loop {
        let set_out = Instant::now();
        let result = black_box(work());
        fastest = fastest.min(set_out.elapsed());
        runs += 1;
        if began.elapsed() > if runs < USUAL_RUNS { MOST_EFFORT } else { LEAST_EFFORT } {
            return Timed { seconds: fastest.as_secs_f64(), result };
        }
    }
}
