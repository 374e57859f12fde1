//! Sizes of paper, and lengths on it.

use std::fmt;
use std::str::FromStr;

use emath::{Vec2, vec2};

const MM_AN_INCH: f64 = 25.4;
const POINTS_AN_INCH: f64 = 72.0;
const UNITS: [(&str, f64); 4] =
    [("mm", 1.0), ("cm", 10.0), ("in", MM_AN_INCH), ("pt", MM_AN_INCH / POINTS_AN_INCH)];

/// A length on paper, such as `10mm`, `1.5cm`, `0.5in` or `2pt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length {
    micrometres: u32,
}

/// Why a text is no length, or no size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MeasureError {
    /// It is not a number with a unit.
    #[error("{}", say!(paper_no_length))]
    NoLength,
    /// It is neither a name nor two lengths.
    #[error("{}", say!(paper_unknown))]
    NoPaper,
    /// It is too short or too long.
    #[error("{}", say!(paper_out_of_range, least, most))]
    OutOfRange {
        /// The shortest that works.
        least: Length,
        /// The longest that works.
        most: Length,
    },
}

impl Length {
    /// So many millimetres.
    pub const fn mm(mm: f64) -> Self {
        Self { micrometres: (mm * 1000.0).round() as u32 }
    }

    /// It in millimetres.
    pub fn to_mm(self) -> f64 {
        f64::from(self.micrometres) / 1000.0
    }

    /// Itself, if it lies between the two limits.
    pub fn within(self, [least, most]: [Self; 2]) -> Result<Self, MeasureError> {
        (least..=most)
            .contains(&self)
            .then_some(self)
            .ok_or(MeasureError::OutOfRange { least, most })
    }

    pub(super) fn points(self) -> f32 {
        (self.to_mm() * POINTS_AN_INCH / MM_AN_INCH) as f32
    }

    fn parse(number: &str, mm_a_unit: f64) -> Option<Self> {
        let number: f64 = number.trim().parse().ok()?;
        (number >= 0.0).then(|| Self::mm(number * mm_a_unit))
    }
}

/// What comes before the unit, and the millimetres in that unit.
fn split_unit(text: &str) -> Option<(&str, f64)> {
    UNITS.into_iter().find_map(|(unit, mm)| Some((text.trim().strip_suffix(unit)?, mm)))
}

impl FromStr for Length {
    type Err = MeasureError;

    fn from_str(text: &str) -> Result<Self, MeasureError> {
        let text = text.to_lowercase();
        let measured = split_unit(&text).or((text == "0").then_some(("0", 1.0)));
        measured.and_then(|(number, unit)| Self::parse(number, unit)).ok_or(MeasureError::NoLength)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} mm", self.to_mm())
    }
}

/// A size of paper. It is read from a name, or from a width and a height such as `6x9in`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 297 by 420 mm
    A3,
    /// 210 by 297 mm
    #[default]
    A4,
    /// 148 by 210 mm
    A5,
    /// 176 by 250 mm
    B5,
    /// 8.5 by 11 inches
    Letter,
    /// 8.5 by 14 inches
    Legal,
    /// 6 by 9 inches, as many paperbacks are
    Trade,
    /// Any width and height within [`Self::SIDES`].
    Other([Length; 2]),
}

impl Paper {
    /// The sizes that have a name.
    pub const ALL: [Self; 7] =
        [Self::A4, Self::Letter, Self::A5, Self::B5, Self::Trade, Self::Legal, Self::A3];
    /// The shortest and the longest side.
    pub const SIDES: [Length; 2] = [Length::mm(100.0), Length::mm(1200.0)];

    /// What it is called, in every language.
    fn name(self) -> Option<&'static str> {
        match self {
            Self::A3 => Some("A3"),
            Self::A4 => Some("A4"),
            Self::A5 => Some("A5"),
            Self::B5 => Some("B5"),
            Self::Letter => Some("Letter"),
            Self::Legal => Some("Legal"),
            Self::Trade | Self::Other(_) => None,
        }
    }

    /// Its name, or else its size.
    pub fn label(self) -> String {
        let [width, height] = self.sides();
        match self.name() {
            Some(name) => name.to_owned(),
            None if self == Self::Trade => say!(paper_trade).to_owned(),
            None => format!("{} × {height}", width.to_mm()),
        }
    }

    /// Its width and its height.
    pub fn sides(self) -> [Length; 2] {
        let inches = |sides: [f64; 2]| sides.map(|side| Length::mm(side * MM_AN_INCH));
        match self {
            Self::A3 => [297.0, 420.0].map(Length::mm),
            Self::A4 => [210.0, 297.0].map(Length::mm),
            Self::A5 => [148.0, 210.0].map(Length::mm),
            Self::B5 => [176.0, 250.0].map(Length::mm),
            Self::Letter => inches([8.5, 11.0]),
            Self::Legal => inches([8.5, 14.0]),
            Self::Trade => inches([6.0, 9.0]),
            Self::Other(sides) => sides.map(|side| side.clamp(Self::SIDES[0], Self::SIDES[1])),
        }
    }

    pub(super) fn points(self) -> Vec2 {
        let [width, height] = self.sides();
        vec2(width.points(), height.points())
    }
}

impl FromStr for Paper {
    type Err = MeasureError;

    fn from_str(text: &str) -> Result<Self, MeasureError> {
        let text = text.trim().to_lowercase();
        let is_named = |it: &Self| it.name().is_some_and(|name| name.eq_ignore_ascii_case(&text));
        if let Some(named) = Self::ALL.into_iter().find(is_named) {
            return Ok(named);
        }
        let sides = || {
            let (width, height) = text.split_once(['x', '×'])?;
            let (height, unit) = split_unit(height)?;
            let (width, its_unit) = split_unit(width).unwrap_or((width, unit));
            Some([Length::parse(width, its_unit)?, Length::parse(height, unit)?])
        };
        let [width, height] = sides().ok_or(MeasureError::NoPaper)?;
        Ok(Self::Other([width.within(Self::SIDES)?, height.within(Self::SIDES)?]))
    }
}
