//! The words above a pane: what it shows, and how that came out.

use super::{Color, Lane, Numbers, Palette, Side, View, WallStyle, captions};
use crate::search::{Diagonal, Measure, Moment, Priority};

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
                lane.verdict.map(|verdict| verdict.to_string()).unwrap_or_default()
            }
            Some(moment) => (moment.description().frontier.name())
                .map(|frontier| say!(picture_waiting, count = moment.frontier_len(), frontier))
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
            let text = standing.unwrap_or_else(|| lane.status.clone());
            say!(picture_of_search, name = lane.name(), text)
        });
        Self {
            title: say!(picture_difference).to_owned(),
            subtitles: vec![say!(picture_difference.subtitle).to_owned()],
            result,
            verdict,
            tone: Tone::Of(Side::Left),
            verdict_tone: Some(Tone::Of(Side::Right)),
        }
    }
}

/// How far a search has come, or how it ended.
fn standing(moment: Moment, walls: WallStyle) -> String {
    let (run, tick) = (moment.run(), moment.time().tick);
    // A diagonal step is not half a room.
    let is_straight = run.search().diagonal == Diagonal::Never;
    let rooms = walls.in_rooms(run.outcome(), run.route().next().filter(|_| is_straight));
    match run.routes() {
        _ if !moment.is_finished() || run.is_listed() => say!(picture_visited, count = tick),
        Some(routes @ 2..) => say!(picture_routes, routes, outcome = run.outcome()) + &rooms,
        Some(_) | None => captions::result(run, moment.solution().cost()) + &rooms,
    }
}

/// What the numbers, or else the colours, stand for.
fn meaning(moment: Moment, view: &View, has_numbers: bool) -> Vec<String> {
    let description = moment.description();
    let shown = view.layers.numbers.shown_by(description);
    let numbers = match shown {
        Numbers::Hidden => return Vec::new(),
        Numbers::VisitOrder if !has_numbers => {
            return vec![say!(picture_colours.visit_order).to_owned()];
        }
        _ if !has_numbers => {
            return vec![say!(picture_colours, number = description.number.name())];
        }
        Numbers::Own => match description.number {
            Measure::Distance => say!(picture_numbers_are.distances),
            Measure::Depth => say!(picture_numbers_are.depths),
            Measure::Cost => say!(picture_numbers_are.costs),
            Measure::Tick => say!(picture_numbers_are.ticks),
        },
        Numbers::VisitOrder => say!(picture_numbers_are.visit_order),
        Numbers::Estimate => say!(picture_numbers_are.estimate),
        Numbers::Sum => "f = g + h",
    };
    let waiting =
        description.priority().filter(|&it| it != Priority::Cost && shown == Numbers::Own);
    match waiting.map(Priority::letter) {
        Some(letter) => vec![
            say!(picture_numbers.waiting, numbers, letter),
            say!(picture_numbers.waiting_short, numbers, letter),
        ],
        None => vec![say!(picture_numbers, numbers), numbers.to_owned()],
    }
}
