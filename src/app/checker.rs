use std::sync::Arc;

use eframe::egui::{Context, Id};

use super::derived::{Derived, Pace, Shared};
use super::settings::Settings;
use crate::check::{
    Accept, Change, JudgeError, Judgement, Note, Part, Parts, Question, Rules, Slip, Visits, judge,
};
use crate::maze::{Direction, Maze, Pos};
use crate::picture::{Numbers, Side};
use crate::progress::Cancelled;
use crate::search::Problem;

/// The most bytes of an answer that are shown for editing. Laying out more would stall the window.
const EDITABLE: usize = 4000;
/// The most cells for which hundreds of searches, as a wrong answer may take, fit in a frame.
const JUDGED_AT_ONCE: usize = 1000;

#[derive(Clone, PartialEq)]
struct Task {
    maze: Maze,
    answer: Arc<str>,
    rules: Rules,
}

/// Whether cells that were taken for a route are so plainly those that a search visits that they
/// need no declaring: some search visits just those, or they jump again and again.
fn lists_visits(judgement: &Judgement) -> bool {
    let jumps =
        judgement.route.windows(2).filter(|two| Direction::between(two[0], two[1]).is_none());
    judgement.slips.contains(&Slip { changes: vec![Change::Expect(Part::Order)] })
        || judgement.notes.contains(&Note::MayBeVisits) && jumps.count() > 2
}

/// Keeps the judgement of the user's own answer up to date, for as long as it is on show.
#[derive(Default)]
pub struct Checker {
    answer: Arc<str>,
    /// Which routes are right.
    pub accept: Option<Accept>,
    /// What the answer is declared to be, where its shape does not tell.
    pub expect: Parts,
    judged: Derived<Task, Result<Shared<Judgement>, JudgeError>>,
    /// The answer has changed, and the view has yet to jump to its first mistake.
    is_new: bool,
    /// The field for the answer should take the keyboard.
    pub wants_keyboard: bool,
    /// The answer's visit order while it plays, with the maze that it is an order for.
    playing: Option<(Maze, Arc<[Pos]>)>,
}

impl Checker {
    pub fn field_id() -> Id {
        Id::unique("answer")
    }

    pub fn answer(&self) -> &str {
        &self.answer
    }

    pub fn is_editable(&self) -> bool {
        self.answer.len() <= EDITABLE
    }

    pub fn set_answer(&mut self, text: &str) {
        (self.answer, self.is_new, self.playing) = (text.into(), true, None);
    }

    /// Begins to play the answer's visit order on `maze`, and sets the right pane to its search.
    pub fn play(&mut self, maze: &Maze, settings: &mut Settings) -> Option<Shared<Judgement>> {
        let judgement = self.judgement()?.clone();
        let Visits { cells, search, .. } = judgement.visits.as_ref()?;
        self.playing = Some((maze.clone(), cells.as_slice().into()));
        settings.algorithms[Side::Right] = search.algorithm;
        (settings.order, settings.right_order) = (search.order, None);
        (settings.reverse, settings.stop_at_goal) = (search.reverse, !search.cover_all);
        (settings.estimate, settings.weight) = (search.estimate, search.weight);
        (settings.alone, settings.difference) = (None, false);
        // The list has no other numbers to compare.
        settings.layers.numbers = Numbers::VisitOrder;
        Some(judgement)
    }

    pub fn stop_playing(&mut self) {
        self.playing = None;
    }

    /// The cells to play in the left pane. An edit ends that, as they were printed for another maze.
    pub fn playing_on(&mut self, maze: &Maze) -> Option<Arc<[Pos]>> {
        self.playing.take_if(|(own, _)| !own.same_cells(maze));
        self.playing.as_ref().map(|(_, cells)| Arc::clone(cells))
    }

    fn rules(&self, settings: &Settings) -> Rules {
        let Settings { diagonal, conventions, order, .. } = *settings;
        Rules {
            diagonal,
            conventions,
            order,
            accept: self.accept,
            expect: self.expect,
            no_route: None,
        }
    }

    /// Changes the rules as `slip` says.
    pub fn adopt(&mut self, slip: &Slip, settings: &mut Settings) {
        let rules = slip.applied_to(&self.rules(settings));
        (settings.conventions, settings.diagonal) = (rules.conventions, rules.diagonal);
        (self.accept, self.expect, self.is_new) = (rules.accept, rules.expect, true);
    }

    /// Returns the first mistake of a new answer, once.
    pub fn follow(
        &mut self,
        ctx: &Context,
        maze: Option<&Maze>,
        settings: &Settings,
    ) -> Option<Pos> {
        let Some(maze) = maze.filter(|_| !self.answer.trim().is_empty()) else {
            self.judged.clear();
            return None;
        };
        let task =
            Task { maze: maze.clone(), answer: self.answer.clone(), rules: self.rules(settings) };
        let is_quick = self.is_editable() && maze.size().cells() <= JUDGED_AT_ONCE;
        let pace = match Pace::for_maze(maze) {
            Pace::Now if !is_quick => Pace::Latest,
            pace => pace,
        };
        self.judged.follow(ctx, task, pace, |task, progress| {
            let question = Question::from(Problem::new(task.maze.clone()));
            let judged = judge(&question, &task.rules, &task.answer, progress).and_then(|first| {
                if !lists_visits(&first) {
                    return Ok(first);
                }
                let rules = Rules { expect: Part::Order.into(), ..task.rules.clone() };
                judge(&question, &rules, &task.answer, progress)
            });
            match judged {
                Err(JudgeError::Cancelled(_)) => Err(Cancelled),
                judged => Ok(judged.map(Shared::new)),
            }
        });
        self.judgement()?.first_mistake.filter(|_| std::mem::take(&mut self.is_new))
    }

    pub fn current(&self) -> Option<&Result<Shared<Judgement>, JudgeError>> {
        self.judged.current()
    }

    pub fn judgement(&self) -> Option<&Shared<Judgement>> {
        self.current()?.as_ref().ok()
    }

    pub fn is_busy(&self) -> bool {
        self.judged.is_busy()
    }

    pub fn fraction(&self) -> f32 {
        self.judged.fraction()
    }
}
