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
use crate::words::grouped;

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
        title: "You".to_owned(),
        subtitles: vec!["numbers are your visit order".to_owned(), "visit order".to_owned()],
        result: Outcome::Route { steps: walk.route().len() - 1 }.to_string(),
        verdict: if round.has_given_up { "not at the goal".to_owned() } else { String::new() },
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
    let next = if is_over { "That was the last visit." } else { "Which cell is next?" };
    match round.quiz.feedback() {
        None if is_over => ("This search has no visit left to ask about.".to_owned(), Tone::Plain),
        None => {
            let ask = format!("Click the cell that {} visits next.", description.short_name);
            let rule = match description.frontier {
                FrontierKind::Absent => "It keeps its right hand on the wall.".to_owned(),
                FrontierKind::Queue
                | FrontierKind::Stack
                | FrontierKind::Calls(_)
                | FrontierKind::Priority(..) => {
                    format!("It tries {}.", moves(search))
                }
            };
            (format!("{ask} {rule}"), Tone::Plain)
        }
        Some(Feedback::Right(pos)) => {
            (format!("Yes, {}. {next}", coordinates.bracketed(pos)), Tone::Right)
        }
        Some(Feedback::Skipped(pos)) => {
            (format!("It was {}. {next}", coordinates.bracketed(pos)), Tone::Plain)
        }
        Some(Feedback::Hint(clue)) => (clue.sentence(search, coordinates), Tone::Plain),
        Some(Feedback::Wrong(pos, why)) => {
            (format!("No. {}", why.sentence(pos, search, coordinates)), Tone::Wrong)
        }
    }
}

fn on_walk(round: &Walking) -> (String, Tone) {
    let (walk, tracks) = (&round.walk, round.rivals.current());
    let Some([bfs, dfs]) = tracks.map(Vec::as_slice) else {
        return if round.is_blocked {
            ("You cannot go there. Move up, right, down or left.".to_owned(), Tone::Wrong)
        } else {
            (
                "Walk to the goal with the arrow keys, or click along a corridor.".to_owned(),
                Tone::Plain,
            )
        };
    };
    let [yours, by_bfs, by_dfs] =
        [walk.visited(), bfs.run().visited(), dfs.run().visited()].map(grouped);
    let visits = format!("Cells visited: you {yours}, BFS {by_bfs}, DFS {by_dfs}.");
    let steps = walk.route().len() - 1;
    match bfs.run().steps() {
        None => (format!("There is no route. {visits}"), Tone::Plain),
        Some(_) if !walk.has_arrived() => (format!("There is a route. {visits}"), Tone::Plain),
        Some(least) if least == steps => {
            (format!("You found a shortest route. {visits}"), Tone::Right)
        }
        Some(least) => {
            let more = grouped(steps.saturating_sub(least));
            (format!("Your route is {more} steps longer than the shortest. {visits}"), Tone::Plain)
        }
    }
}

pub fn score(practice: &Practice) -> String {
    match practice {
        Practice::Predict(round) => {
            let score = round.quiz.score();
            format!("Score: {} of {}", grouped(score.right), grouped(score.asked()))
        }
        Practice::Walk(round) => format!("Moves: {}", grouped(round.walk.trail().len() - 1)),
    }
}
