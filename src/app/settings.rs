use std::path::{Path, PathBuf};

use eframe::egui::ThemePreference;

use super::platform::IS_DESKTOP;
use crate::check::Conventions;
use crate::lesson::Setup;
use crate::picture::Coordinates;
use crate::picture::{Layers, Side, WallStyle, captions};
use crate::search::{Algorithm, Diagonal, Estimate, MoveOrder, Search, Weight};
use crate::words::Language;

const MOST_RECENT: usize = 8;

/// What the window remembers from one launch to the next.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemePreference,
    /// With none, the system's.
    pub language: Option<Language>,
    /// The one search on show, or else both.
    pub alone: Option<Side>,
    pub algorithms: [Algorithm; 2],
    pub order: MoveOrder,
    /// The right pane's move order, if it has one of its own.
    pub right_order: Option<MoveOrder>,
    pub diagonal: Diagonal,
    pub reverse: bool,
    pub stop_at_goal: bool,
    pub estimate: Option<Estimate>,
    pub weight: Weight,
    /// Whether the choice of searches and diagonals is unfolded.
    pub shows_more: bool,
    pub layers: Layers,
    pub difference: bool,
    pub pseudocode: bool,
    pub walls: WallStyle,
    pub coordinates: Coordinates,
    /// How the user's own program writes its answers.
    pub conventions: Conventions,
    /// The newest first.
    pub recent: Vec<PathBuf>,
}

/// Makes the named fields, which `Settings` and `Setup` both have, travel with a maze.
macro_rules! travelling {
    ($($field:ident),*) => {
        impl Default for Settings {
            fn default() -> Self {
                Self {
                    $($field: Setup::default().$field,)*
                    theme: ThemePreference::System,
                    language: None,
                    shows_more: false,
                    coordinates: Coordinates::default(),
                    conventions: Conventions::default(),
                    recent: Vec::new(),
                }
            }
        }

        impl Settings {
            /// The settings that a maze can carry.
            pub fn setup(&self) -> Setup {
                let coordinates = Some(self.coordinates);
                Setup { $($field: self.$field,)* coordinates, ..Setup::default() }
            }

            /// Takes all that `setup` says.
            pub fn adopt(&mut self, setup: &Setup) {
                $(self.$field = setup.$field;)*
                self.coordinates = setup.coordinates.unwrap_or(self.coordinates);
            }

            /// `base`, with each setting that is no longer as it was in `then`.
            pub fn changes_since(&self, then: &Setup, mut base: Setup) -> Setup {
                $(if self.$field != then.$field {
                    base.$field = self.$field;
                })*
                if Some(self.coordinates) != then.coordinates {
                    base.coordinates = Some(self.coordinates);
                }
                base
            }
        }
    };
}

travelling!(
    algorithms,
    alone,
    order,
    right_order,
    diagonal,
    reverse,
    stop_at_goal,
    estimate,
    weight,
    layers,
    difference,
    pseudocode,
    walls
);

impl Settings {
    pub fn search(&self, side: Side) -> Search {
        self.setup().search(side)
    }

    pub fn searches(&self) -> [Search; 2] {
        Side::BOTH.map(|side| self.search(side))
    }

    /// The searches on show.
    pub fn sides(&self) -> &'static [Side] {
        match self.alone {
            None => &Side::BOTH,
            Some(Side::Left) => &[Side::Left],
            Some(Side::Right) => &[Side::Right],
        }
    }

    /// A short name for the search on `side` that tells it from the other.
    pub fn name(&self, side: Side) -> String {
        captions::name(self.searches(), side)
    }

    /// Whether both searches are painted on one maze.
    pub fn shows_difference(&self) -> bool {
        self.difference && self.alone.is_none()
    }

    pub fn remember(&mut self, path: &Path) {
        // A name that is not Unicode cannot be stored, and would take all the settings with it.
        if IS_DESKTOP && path.to_str().is_some() {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT);
        }
    }
}
