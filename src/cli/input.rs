use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};

use super::{meter, terminal};
use crate::file::{self, Base, Doubt, Hints, ReadError, Reading, Role, Topic};
use crate::maze::Maze;

/// The maze that a subcommand reads.
#[derive(clap::Args)]
pub(super) struct Input {
    /// The maze, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub file: PathBuf,
    /// The symbols that are walls, such as '#X'
    #[arg(long, value_name = "SYMBOLS", help_heading = READING, allow_hyphen_values = true)]
    wall: Vec<String>,
    /// The symbols that are floor
    #[arg(long, value_name = "SYMBOLS", help_heading = READING, allow_hyphen_values = true)]
    floor: Vec<String>,
    /// The symbol that marks a start
    #[arg(long, value_name = "SYMBOL", help_heading = READING, allow_hyphen_values = true)]
    start: Option<String>,
    /// The symbol that marks a goal
    #[arg(long, value_name = "SYMBOL", help_heading = READING, allow_hyphen_values = true)]
    goal: Option<String>,
    /// The digits that are floor of that cost
    #[arg(long, value_name = "DIGITS", help_heading = READING)]
    cost: Vec<String>,
    /// What the file's coordinates count from
    #[arg(long, value_enum, help_heading = READING)]
    base: Option<Base>,
    /// Which of several mazes in the file (from 1)
    #[arg(long, value_name = "N", help_heading = READING)]
    case: Option<NonZeroUsize>,
    /// Read grids that only blank lines part as one maze
    #[arg(long, help_heading = READING)]
    join: bool,
    /// Take no ends from the file's coordinates, and guess none
    #[arg(long, help_heading = READING)]
    no_ends: bool,
    /// The picture has light walls and dark floor
    #[arg(long, help_heading = READING)]
    invert: bool,
    /// Every pixel of the picture is a cell
    #[arg(long, help_heading = READING)]
    pixels: bool,
}

const READING: &str = "Reading";

impl Input {
    pub fn load(&self) -> anyhow::Result<Maze> {
        Ok(self.read()?.maze)
    }

    /// Reads the maze. A person at a terminal is told how, unless the file is Mazewright's own.
    pub fn read(&self) -> anyhow::Result<Reading> {
        let hints = self.hints()?;
        let reading = load_bytes(&self.file)
            .and_then(|bytes| meter::watch("Reading", |meter| file::read(&bytes, &hints, meter)))
            .map_err(|error| match error {
                ReadError::Doubt(doubt) => anyhow!("{}: {}", doubt.question, remedy(&doubt)),
                error => error.into(),
            })
            .with_context(|| match self.file.to_str() {
                Some("-") => "standard input".to_owned(),
                _ => self.file.display().to_string(),
            })?;
        if !reading.is_native && io::stderr().is_terminal() {
            terminal::say(&reading.description);
        }
        Ok(reading)
    }

    fn hints(&self) -> anyhow::Result<Hints> {
        let mut hints = Hints {
            base: self.base,
            case: self.case.map(|case| case.get() - 1),
            join: self.join,
            no_ends: self.no_ends,
            invert: self.invert,
            pixels: self.pixels,
            ..Hints::default()
        };
        let sets = [(&self.wall, Role::Wall), (&self.floor, Role::Open), (&self.cost, Role::Cost)];
        let sets = sets.into_iter().flat_map(|(values, role)| {
            values.iter().flat_map(|value| symbols(value)).map(move |symbol| (symbol, role))
        });
        let markers = [(&self.start, Role::Start), (&self.goal, Role::Goal)];
        let markers = markers.into_iter().filter_map(|(value, role)| Some((value.clone()?, role)));
        for (symbol, role) in sets.chain(markers) {
            let earlier = hints.roles.insert(symbol.clone(), role).unwrap_or(role);
            ensure!(earlier == role, "{} and {} both name '{symbol}'", flag(earlier), flag(role));
        }
        Ok(hints)
    }
}

/// The bytes of a file, or of standard input if `path` is `-`.
pub(super) fn load_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    if path == "-" { file::load_stream(io::stdin()) } else { file::load(path) }
}

/// Each character of a flag's value, or each item if it has commas, as `-1,255` and `10,` do.
fn symbols(value: &str) -> Vec<String> {
    let is_list = value.len() > 1 && value.contains(',');
    let is_negative = value.parse::<i64>().is_ok_and(i64::is_negative);
    if is_list || is_negative {
        value.split(',').filter(|item| !item.is_empty()).map(str::to_owned).collect()
    } else {
        // The whole too, for a grid that has cells such as 255.
        value.chars().map(String::from).chain([value.to_owned()]).collect()
    }
}

fn flag(role: Role) -> &'static str {
    match role {
        Role::Wall => "--wall",
        Role::Open => "--floor",
        Role::Start => "--start",
        Role::Goal => "--goal",
        Role::Cost => "--cost",
    }
}

fn remedy(doubt: &Doubt) -> String {
    let mut unknown = doubt.survey.symbols.iter().filter(|symbol| symbol.role.is_none());
    match doubt.topic {
        Topic::Roles if unknown.all(|symbol| symbol.text == "0" || symbol.text == "1") => {
            "say which with --wall 1 or --wall 0".to_owned()
        }
        Topic::Roles => "give roles with --wall, --floor, --start or --goal".to_owned(),
        Topic::Base => "say which with --base 0 or --base 1".to_owned(),
        Topic::Ends => "leave them out with --no-ends, and name others with --from and --to".into(),
        Topic::Picture => "crop it to the maze, or try --invert or --pixels".to_owned(),
        Topic::Case => {
            let can_join = doubt.candidates.iter().any(|candidate| candidate.hints.case.is_none());
            let or_join = if can_join { ", or read them as one with --join" } else { "" };
            format!("pick one with --case 1 to --case {}{or_join}", doubt.survey.cases)
        }
    }
}
