use super::mistake::{Clue, Mistake, NextVisit};
use crate::maze::Pos;
use crate::search::Replay;

/// A round of naming the cell that a search visits next. Every call takes the same [`Replay`].
///
/// ```
/// use mazewright::lesson::{Feedback, Quiz};
/// use mazewright::maze::Pos;
/// use mazewright::search::{Replay, Search};
///
/// let replay = Replay::from(Search::default().run(&"S. .T".parse()?));
/// let mut quiz = Quiz::from_tick(1);
/// quiz.guess(&replay, Pos::new(0, 1));
/// assert_eq!((quiz.tick(), quiz.feedback()), (2, Some(Feedback::Right(Pos::new(0, 1)))));
/// # Ok::<(), mazewright::maze::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quiz {
    tick: usize,
    score: Score,
    /// Whether the open question has had a wrong answer or a hint.
    is_helped: bool,
    feedback: Option<Feedback>,
}

/// How the questions so far were settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Right at the first try.
    pub right: usize,
    /// Right after a wrong answer or a hint.
    pub helped: usize,
    /// Skipped.
    pub skipped: usize,
}

impl Score {
    /// How many questions are settled.
    pub fn asked(self) -> usize {
        self.right + self.helped + self.skipped
    }
}

/// The reply to what the student did last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// This cell was next.
    Right(Pos),
    /// This cell is not next.
    Wrong(Pos, Mistake),
    /// Where to look.
    Hint(Clue),
    /// The question was skipped, and this was its answer.
    Skipped(Pos),
}

impl Quiz {
    /// A round in which the first `tick` visits are given.
    pub fn from_tick(tick: usize) -> Self {
        Self { tick, score: Score::default(), is_helped: false, feedback: None }
    }

    /// How many visits may be shown.
    pub fn tick(&self) -> usize {
        self.tick
    }

    /// The score so far.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The reply to the last guess, hint or skip.
    pub fn feedback(&self) -> Option<Feedback> {
        self.feedback
    }

    /// Whether the search has no visit left.
    pub fn is_over(&self, replay: &Replay) -> bool {
        self.tick >= replay.last_tick()
    }

    /// Answers with `pos`. Only the right answer moves on.
    pub fn guess(&mut self, replay: &Replay, pos: Pos) {
        let Some(next) = NextVisit::after(replay, self.tick) else { return };
        if pos == next.cell {
            *if self.is_helped { &mut self.score.helped } else { &mut self.score.right } += 1;
            self.move_on(Feedback::Right(pos));
        } else {
            self.help(Feedback::Wrong(pos, next.mistake(pos)));
        }
    }

    /// Says where to look.
    pub fn hint(&mut self, replay: &Replay) {
        if let Some(next) = NextVisit::after(replay, self.tick) {
            self.help(Feedback::Hint(next.clue()));
        }
    }

    /// Gives the answer, and moves on.
    pub fn skip(&mut self, replay: &Replay) {
        if let Some(next) = NextVisit::after(replay, self.tick) {
            self.score.skipped += 1;
            self.move_on(Feedback::Skipped(next.cell));
        }
    }

    fn help(&mut self, feedback: Feedback) {
        (self.is_helped, self.feedback) = (true, Some(feedback));
    }

    fn move_on(&mut self, feedback: Feedback) {
        (self.tick, self.is_helped, self.feedback) = (self.tick + 1, false, Some(feedback));
    }
}
