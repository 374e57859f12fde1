//! What a round of practice shows and says.

use super::{Practice, Predicting, Walking, is_over, side};

use crate::app::scene;
use crate::app::workspace::Workspace;
use crate::lesson::{Feedback, Walk, moves};
use crate::maze::Pos;
use crate::picture::{
    Answer, Heading, Lane, Layers, Overlay, Pane, Parts, Side, Stride, TableEntry, Tone, View,
};
use crate::search::{FrontierKind, Outcome, Time, Track, Verdict};
use crate::words::sentences;

/// What the student is told now.
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

/// `usual`, with nothing in it that the student has yet to find out.
pub fn view(workspace: &Workspace, practice: &Practice, usual: View) -> View {
    let usual = View { stride: Stride::Tick, inspected: None, ..usual };
    match practice {
        Practice::Predict(round) => View {
            panes: Pane::of_lanes(scene::lanes(workspace, &[side(&workspace.settings)]), false),
            time: round.quiz.tick().into(),
            layers: Layers { visited: true, frontier: true, ..usual.layers },
            parts: Parts { list: round.shows_list, ..usual.parts },
            flagged: flagged(round),
            ..usual
        },
        Practice::Walk(round) => View {
            panes: rivals(round).into_iter().map(Pane::Search).chain([walked(round)]).collect(),
            time: Time::END,
            layers: Layers::default(),
            parts: Parts::default(),
            // A walk is always compared with BFS and DFS.
            offers_searches: false,
            flagged: Vec::from_iter((!round.is_over()).then(|| (round.walk.at(), Tone::Plain))),
            ..usual
        },
    }
}

fn flagged(round: &Predicting) -> Vec<(Pos, Tone)> {
    let plain = |pos| (pos, Tone::Plain);
    match round.quiz.feedback() {
        None => Vec::new(),
        Some(Feedback::Right(pos)) => vec![(pos, Tone::Right)],
        Some(Feedback::Skipped(pos)) => vec![plain(pos)],
        Some(Feedback::Hint(clue)) => Vec::from_iter(clue.cell().map(plain)),
        Some(Feedback::Wrong(pos, why)) => {
            why.cell().map(plain).into_iter().chain([(pos, Tone::Wrong)]).collect()
        }
    }
}

fn rivals(round: &Walking) -> Vec<Lane> {
    let Some([bfs, dfs]) = round.rivals.current().map(Vec::as_slice) else { return Vec::new() };
    let searches = [bfs, dfs].map(|track| track.run().search());
    let lane = |(side, track): (Side, &Track)| {
        let verdict = Verdict::unaided(track.run());
        Lane { side, searches, track: Some(track.clone()), verdict, status: String::new() }
    };
    Side::BOTH.into_iter().zip([bfs, dfs]).map(lane).collect()
}

fn walked(round: &Walking) -> Pane {
    let walk = &round.walk;
    let heading = Heading {
        title: say!(walk_pane).to_owned(),
        subtitles: vec![
            say!(walk_pane.numbers).to_owned(),
            say!(walk_pane.numbers_short).to_owned(),
        ],
        result: Outcome::Route { steps: walk.route().len() - 1 }.to_string(),
        verdict: if round.has_given_up {
            say!(walk_pane.unfinished).to_owned()
        } else {
            String::new()
        },
        tone: if walk.has_arrived() { Tone::Right } else { Tone::Of(Side::Right) },
        ..Heading::default()
    };
    Pane::Overlay(heading, Some(Overlay::Given(walk.clone())))
}

impl Answer for Walk {
    fn is_right(&self) -> bool {
        self.has_arrived()
    }

    fn route(&self) -> &[Pos] {
        self.route()
    }

    fn right_route(&self) -> &[Pos] {
        &[]
    }

    fn entry(&self, pos: Pos) -> Option<TableEntry> {
        let given = self.place_in_order(pos)?.try_into().ok();
        Some(TableEntry { given, expected: given, is_wrong: false })
    }

    fn first_mistake(&self) -> &[Pos] {
        &[]
    }
}

pub fn message(workspace: &Workspace, practice: &Practice) -> Message {
    let (text, tone) = match practice {
        Practice::Predict(round) => on_quiz(workspace, round, is_over(workspace, practice)),
        Practice::Walk(round) => on_walk(round),
    };
    Message { text, tone }
}

fn on_quiz(workspace: &Workspace, round: &Predicting, is_over: bool) -> (String, Tone) {
    let (search, coordinates) = (round.search, workspace.settings.coordinates);
    let description = search.algorithm.description();
    let next = if is_over { say!(quiz_last) } else { say!(quiz_next) };
    match round.quiz.feedback() {
        None if is_over => (say!(quiz_empty).to_owned(), Tone::Plain),
        None => {
            let ask = say!(quiz_ask, search = description.short_name);
            let rule = match description.frontier {
                FrontierKind::Absent => say!(quiz_ask.wall).to_owned(),
                FrontierKind::Queue
                | FrontierKind::Stack
                | FrontierKind::Calls(_)
                | FrontierKind::Priority(..) => {
                    say!(quiz_ask.order, moves = moves(search))
                }
            };
            (sentences([ask, rule]), Tone::Plain)
        }
        Some(Feedback::Right(pos)) => {
            (sentences([&say!(quiz_right, cell = coordinates.bracketed(pos)), next]), Tone::Right)
        }
        Some(Feedback::Skipped(pos)) => {
            (sentences([&say!(quiz_skipped, cell = coordinates.bracketed(pos)), next]), Tone::Plain)
        }
        Some(Feedback::Hint(clue)) => (clue.sentence(search, coordinates), Tone::Plain),
        Some(Feedback::Wrong(pos, why)) => {
            (sentences([say!(quiz_wrong), &why.sentence(pos, search, coordinates)]), Tone::Wrong)
        }
    }
}

fn on_walk(round: &Walking) -> (String, Tone) {
    let (walk, tracks) = (&round.walk, round.rivals.current());
    let Some([bfs, dfs]) = tracks.map(Vec::as_slice) else {
        return if round.is_blocked {
            (say!(walk_blocked).to_owned(), Tone::Wrong)
        } else {
            (say!(walk_ask).to_owned(), Tone::Plain)
        };
    };
    let steps = walk.route().len() - 1;
    let (result, tone) = match bfs.run().steps() {
        None => (say!(walk_result.no_route).to_owned(), Tone::Plain),
        Some(_) if !walk.has_arrived() => (say!(walk_result.has_route).to_owned(), Tone::Plain),
        Some(least) if least == steps => (say!(walk_result.shortest).to_owned(), Tone::Right),
        Some(least) => (say!(walk_result.longer, more = steps.saturating_sub(least)), Tone::Plain),
    };
    let [yours, bfs, dfs] = [walk.visited(), bfs.run().visited(), dfs.run().visited()];
    (sentences([result, say!(walk_result.visits, yours, bfs, dfs)]), tone)
}

pub fn score(practice: &Practice) -> String {
    match practice {
        Practice::Predict(round) => {
            let score = round.quiz.score();
            say!(quiz_score, right = score.right, asked = score.asked())
        }
        Practice::Walk(round) => say!(walk_moves, moves = round.walk.trail().len() - 1),
    }
}
