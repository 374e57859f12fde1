//! The words above a pane: what it shows, and how that came out.

use super::captions::{self, with_commas};
use super::{Color, Lane, Numbers, Palette, Side, View, WallStyle};
use crate::search::{Diagonal, Moment, Priority};
use crate::words::grouped;

/// What a colour is to say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Nothing in particular.
    #[default]
    Plain,
    /// That this belongs to the search on one side.
    Of(Side),
    /// That this is right.
    Right,
    /// That this is wrong.
    Wrong,
}

impl Tone {
    /// The colour that says it.
    pub fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Plain => palette.ink,
            Self::Of(side) => palette.hues[side].accent,
            Self::Right => palette.right,
            Self::Wrong => palette.wrong,
        }
    }
}

/// Two lines at the left, and two at the right.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heading {
    /// What the pane shows.
    pub title: String,
    /// How to read it. Of several wordings, the first that fits is shown.
    pub subtitles: Vec<String>,
    /// How it came out.
    pub result: String,
    /// What to make of that.
    pub verdict: String,
    /// The colour of the result, and of the bar beside the title.
    pub tone: Tone,
    /// The colour of the verdict, if that is a second result.
    pub verdict_tone: Option<Tone>,
}

impl Heading {
    pub(super) fn of_search(lane: &Lane, view: &View, has_numbers: bool) -> Self {
        let moment = lane.at(view.time);
        let verdict = match moment {
            None => lane.status.clone(),
            Some(moment) if moment.is_finished() => {
                lane.verdict.map(|verdict| with_commas(&verdict.to_string())).unwrap_or_default()
            }
            Some(moment) => (moment.description().frontier.name())
                .map(|store| format!("{} in the {store}", grouped(moment.frontier_len())))
                .unwrap_or_default(),
        };
        Self {
            title: lane.title(),
            subtitles: moment.map(|it| meaning(it, view, has_numbers)).unwrap_or_default(),
            result: moment.map(|it| standing(it, view.walls)).unwrap_or_default(),
            verdict,
            tone: Tone::Of(lane.side),
            verdict_tone: None,
        }
    }

    pub(super) fn of_difference(lanes: &[Lane; 2], view: &View) -> Self {
        let [result, verdict] = lanes.each_ref().map(|lane| {
            let standing = lane.at(view.time).map(|it| standing(it, view.walls));
            format!("{}: {}", lane.name(), standing.unwrap_or_else(|| lane.status.clone()))
        });
        Self {
            title: "Difference".to_owned(),
            subtitles: vec!["both searches on one maze".to_owned()],
            result,
            verdict,
            tone: Tone::Of(Side::Left),
            verdict_tone: Some(Tone::Of(Side::Right)),
        }
    }
}

/// How far a search has come, or how it ended.
fn standing(moment: Moment, walls: WallStyle) -> String {
    let (run, tick) = (moment.run(), grouped(moment.time().tick));
    // A diagonal step is not half a room.
    let is_straight = run.search().diagonal == Diagonal::Never;
    let rooms = walls.in_rooms(run.outcome(), run.route().next().filter(|_| is_straight));
    match run.routes() {
        _ if !moment.is_finished() || run.is_listed() => format!("{tick} visited"),
        Some(routes @ 2..) => {
            let best = with_commas(&run.outcome().to_string());
            format!("{} routes, best {best}{rooms}", grouped(routes))
        }
        Some(_) | None => with_commas(&captions::result(run, moment.solution().cost())) + &rooms,
    }
}

/// What the numbers, or else the colours, stand for.
fn meaning(moment: Moment, view: &View, has_numbers: bool) -> Vec<String> {
    let (description, own) = (moment.description(), moment.description().number.name());
    let numbers = view.layers.numbers.shown_by(description);
    let named = match numbers {
        Numbers::Hidden => return Vec::new(),
        Numbers::VisitOrder if !has_numbers => {
            return vec!["colour shows the visit order".to_owned()];
        }
        _ if !has_numbers => return vec![format!("colour shows {own}")],
        Numbers::Own => format!("{own}s"),
        Numbers::VisitOrder => "the visit order".to_owned(),
        Numbers::Estimate => "the estimate h".to_owned(),
        Numbers::Sum => "f = g + h".to_owned(),
    };
    match description.priority().filter(|&it| it != Priority::Cost && numbers == Numbers::Own) {
        Some(priority) => vec![
            format!("numbers are {named}; waiting cells show {}", priority.letter()),
            format!("{named}; waiting: {}", priority.letter()),
        ],
        None => vec![format!("numbers are {named}"), named],
    }
}
