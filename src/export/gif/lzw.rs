//! The compression of a GIF's frames. Nearly all of a frame is runs of one index, which stands for
//! "unchanged". A general encoder looks up every pixel of them, and that takes three times as long
//! as all the rest of an export; this one crosses a run a whole code at a time.

/// Codes have at most twelve bits.
const LAST_CODE: u16 = 4095;
/// No string has this code, as it is that of a single index.
const ABSENT: u16 = 0;

pub struct Encoder {
    index_bits: u8,
    /// The index that comes in long runs.
    common: u8,
    /// For each code and index: the code of that string with that index added.
    longer: Vec<u16>,
    /// The places in `longer` that are in use.
    used: Vec<usize>,
    /// The codes of one `common`, of two, and so on.
    runs: Vec<u16>,
}

impl Encoder {
    /// For indices up to `common`.
    pub fn new(common: u8) -> Self {
        let index_bits = (common | 0b11).ilog2() as u8 + 1;
        let longer = vec![ABSENT; usize::from(LAST_CODE + 1) << index_bits];
        Self { index_bits, common, longer, used: Vec::new(), runs: vec![common.into()] }
    }

    /// The bits of an index, and then the codes: the form that `gif` takes as pre-encoded.
    pub fn encode(&mut self, mut indices: &[u8]) -> Vec<u8> {
        let (clear, end) = (1 << self.index_bits, (1 << self.index_bits) + 1);
        let mut out = Bits { bytes: vec![self.index_bits], waiting: 0, count: 0 };
        let (mut highest, mut run) = (end, 0);
        self.forget();
        out.push(clear, highest);
        while !indices.is_empty() {
            if run == 0 {
                run = run_of(self.common, indices);
            }
            let (code, length) = self.longest_match(indices, run);
            out.push(code, highest);
            (indices, run) = (&indices[length..], run.saturating_sub(length));
            if highest == LAST_CODE {
                out.push(clear, highest);
                self.forget();
                highest = end;
            } else {
                // A decoder counts a new code after the last string too.
                highest += 1;
                if let Some(&next) = indices.first() {
                    self.learn(code, next, highest);
                }
            }
        }
        out.push(end, highest);
        out.bytes.extend((out.count > 0).then_some(out.waiting as u8));
        out.bytes
    }

    /// The code and the length of the longest known start of `indices`, whose first `run` are common.
    fn longest_match(&self, indices: &[u8], run: usize) -> (u16, usize) {
        let (mut code, mut length) = match run.min(self.runs.len()) {
            0 => (indices[0].into(), 1),
            length => (self.runs[length - 1], length),
        };
        while let Some(longer) =
            indices.get(length).map(|&next| self.longer[self.place(code, next)])
            && longer != ABSENT
        {
            (code, length) = (longer, length + 1);
        }
        (code, length)
    }

    fn place(&self, code: u16, next: u8) -> usize {
        usize::from(code) << self.index_bits | usize::from(next)
    }

    fn learn(&mut self, code: u16, next: u8, longer: u16) {
        let place = self.place(code, next);
        self.longer[place] = longer;
        self.used.push(place);
        if next == self.common && self.runs.last() == Some(&code) {
            self.runs.push(longer);
        }
    }

    fn forget(&mut self) {
        self.used.drain(..).for_each(|place| self.longer[place] = ABSENT);
        self.runs.truncate(1);
    }
}

/// How many of the first `indices` are `index`.
fn run_of(index: u8, indices: &[u8]) -> usize {
    let whole =
        32 * indices.as_chunks::<32>().0.iter().take_while(|&&it| it == [index; 32]).count();
    whole + indices[whole..].iter().take_while(|&&it| it == index).count()
}

struct Bits {
    bytes: Vec<u8>,
    waiting: u32,
    count: u32,
}

impl Bits {
    /// Adds `code`, in as many bits as the `highest` code needs.
    fn push(&mut self, code: u16, highest: u16) {
        self.waiting |= u32::from(code) << self.count;
        self.count += highest.ilog2() + 1;
        while self.count >= 8 {
            self.bytes.push(self.waiting as u8);
            (self.waiting, self.count) = (self.waiting >> 8, self.count - 8);
        }
    }
}
