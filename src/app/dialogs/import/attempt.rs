//! One try at reading the source, with a look at where each answer to its question would lead.

use crate::app::dialogs::preview::Thumbnail;
use crate::app::files::{Source, Stamp};
use crate::file::{Candidate, Hints, Question, ReadError, Reading, Survey, Topic};
use crate::picture::Palette;
use crate::progress::{Cancelled, Progress};

pub const MOST_ANSWERS: usize = 6;

pub enum Attempt {
    Read { preview: Preview, stamp: Option<Stamp> },
    Doubtful { question: Question, survey: Survey, answers: Vec<Answer> },
    Failed(String),
}

pub struct Preview {
    pub reading: Reading,
    pub thumbnail: Box<Thumbnail>,
}

pub struct Answer {
    pub candidate: Candidate,
    /// The maze that it leads to, with the likeliest answers to any further questions, or why there is none.
    pub outcome: Result<Preview, String>,
    pub leads_to_question: bool,
}

impl Attempt {
    pub fn new(
        source: &Source,
        hints: &Hints,
        palette: &Palette,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let stamp = source.stamp();
        let attempt = match source.read(hints, progress) {
            Ok(reading) => Self::Read { preview: Preview::new(reading, 480, palette), stamp },
            Err(ReadError::Doubt(doubt)) => {
                let candidates = doubt.candidates.into_iter().take(MOST_ANSWERS);
                Self::Doubtful {
                    answers: candidates
                        .map(|one| Answer::new(source, one, palette, progress))
                        .collect(),
                    question: doubt.question,

                    survey: doubt.survey,
                }
            }
            Err(error) => Self::Failed(error.to_string()),
        };
        progress.check().map(|()| attempt)
    }

    pub fn asks(&self, topic: Topic) -> bool {
        matches!(self, Self::Doubtful { question, .. } if question.topic() == topic)
    }

    pub fn survey(&self) -> Option<&Survey> {
        match self {
            Self::Read { preview, .. } => Some(&preview.reading.survey),
            Self::Doubtful { survey, .. } => Some(survey),
            Self::Failed(_) => None,
        }
    }

    /// The reading, or while that is in doubt, the answer that is `pointed` at or else the likeliest.
    pub fn preview(&self, pointed: Option<usize>) -> Option<&Preview> {
        match self {
            Self::Read { preview, .. } => Some(preview),
            Self::Doubtful { answers, .. } => {
                // Taking every pixel for a cell is a last resort, and no guess at the maze.
                let likeliest = answers.first().filter(|answer| !answer.candidate.hints.pixels);
                pointed.and_then(|number| answers.get(number)).or(likeliest)?.outcome.as_ref().ok()
            }
            Self::Failed(_) => None,
        }
    }
}

impl Preview {
    fn new(reading: Reading, side: usize, palette: &Palette) -> Self {
        Self { thumbnail: Thumbnail::new(&reading.maze, side, palette).into(), reading }
    }
}

impl Answer {
    fn new(source: &Source, candidate: Candidate, palette: &Palette, progress: &Progress) -> Self {
        const MOST_QUESTIONS: usize = 3;
        let mut result = source.read(&candidate.hints, progress);
        let leads_to_question = matches!(result, Err(ReadError::Doubt(_)));
        for _ in 0..MOST_QUESTIONS {
            let Err(ReadError::Doubt(doubt)) = &result else { break };
            let Some(likeliest) = doubt.candidates.first() else { break };
            result = source.read(&likeliest.hints, progress);
        }
        let outcome = result.map(|reading| Preview::new(reading, 220, palette));
        Self { candidate, outcome: outcome.map_err(|error| error.to_string()), leads_to_question }
    }
}
