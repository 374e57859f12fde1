use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, anyhow, ensure};

use super::{meter, terminal};
use crate::file::{self, Axes, Base, Bits, Doubt, Hints, ReadError, Reading, Role, Topic};
use crate::maze::{Maze, Size};
use crate::words::list_or;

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
    /// Each number is a room: the bits for its walls up, right, down and left, such as 1,2,4,8
    #[arg(long, value_name = "U,R,D,L", help_heading = READING, value_parser = sides)]
    wall_bits: Option<[u8; 4]>,
    /// Like --wall-bits, but a bit that is set is an opening
    #[arg(long, value_name = "U,R,D,L", help_heading = READING, value_parser = sides, conflicts_with = "wall_bits")]
    open_bits: Option<[u8; 4]>,
    /// What the file's coordinates count from
    #[arg(long, value_enum, help_heading = READING)]
    base: Option<Base>,
    /// The order of the numbers in the file's coordinates
    #[arg(long, value_name = "row,col|col,row", help_heading = READING, value_parser = axes)]
    axes: Option<Axes>,
    /// Read only these lines of a text (from 1)
    #[arg(long, value_name = "FIRST-LAST", help_heading = READING, value_parser = lines)]
    lines: Option<RangeInclusive<usize>>,
    /// Which of several mazes in the file (from 1)
    #[arg(long, value_name = "N", help_heading = READING)]
    case: Option<NonZeroUsize>,
    /// Read grids separated only by blank lines as one maze
    #[arg(long, help_heading = READING)]
    join: bool,
    /// Read no ends from the file's coordinates, and guess none
    #[arg(long, help_heading = READING)]
    no_ends: bool,
    /// The picture has light walls and dark floor
    #[arg(long, help_heading = READING)]
    invert: bool,
    /// The colour of the picture's walls, such as 0000ff
    #[arg(long, value_name = "RRGGBB", help_heading = READING, value_parser = color, conflicts_with = "invert")]
    wall_color: Option<[u8; 3]>,
    /// How many cells the picture shows, or how many rooms if its walls are thin
    #[arg(long, value_name = "ROWSxCOLS", help_heading = READING, value_parser = grid)]
    grid: Option<Size>,
    /// The pixels at the maze's four corners, clockwise from the top left
    #[arg(long, value_name = "X,Y,X,Y,X,Y,X,Y", help_heading = READING, value_parser = corners)]
    corners: Option<[[i32; 2]; 4]>,
    /// Every pixel of the picture is a cell
    #[arg(long, help_heading = READING, conflicts_with_all = ["grid", "corners"])]
    pixels: bool,
}

const READING: &str = "Reading";

impl Input {
    pub fn load(&self) -> anyhow::Result<Maze> {
        Ok(self.read()?.maze)
    }

    /// Reads the maze. It tells of any guess, and tells a person at a terminal how it read a foreign file.
    pub fn read(&self) -> anyhow::Result<Reading> {
        let hints = self.hints()?;
        let reading = load_bytes(&self.file)
            .and_then(|bytes| {
                meter::watch(say!(cli_working.reading), |meter| file::read(&bytes, &hints, meter))
            })
            .map_err(|error| match error {
                ReadError::Doubt(doubt) => {
                    anyhow!(remedy(&doubt, &hints)).context(doubt.question.to_string())
                }
                error => error.into(),
            })
            .with_context(|| match self.file.to_str() {
                Some("-") => say!(cli_standard_input).to_owned(),
                _ => self.file.display().to_string(),
            })?;
        if reading.survey.has_guess || !reading.is_native && io::stderr().is_terminal() {
            terminal::say(&reading.description);
        }
        Ok(reading)
    }

    fn hints(&self) -> anyhow::Result<Hints> {
        let mut hints = Hints {
            bits: self
                .wall_bits
                .or(self.open_bits)
                .map(|sides| Bits { sides, mark_walls: self.open_bits.is_none() }),
            base: self.base,
            axes: self.axes,
            lines: self.lines.clone(),
            grid: self.grid,
            corners: self.corners,
            wall_color: self.wall_color,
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

fn axes(value: &str) -> Result<Axes, &'static str> {
    match value {
        "row,col" | "y,x" => Ok(Axes::RowFirst),
        "col,row" | "x,y" => Ok(Axes::ColumnFirst),
        _ => Err("give row,col or col,row"),
    }
}

/// The numbers of `value`, if it has just so many.
fn numbers<N: FromStr, const COUNT: usize>(value: &str, separators: &[char]) -> Option<[N; COUNT]> {
    let numbers = value.split(separators).map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<N>>>()?.try_into().ok()
}

fn sides(value: &str) -> Result<[u8; 4], &'static str> {
    let has_each = |sides: &[u8; 4]| [1, 2, 4, 8].iter().all(|bit| sides.contains(bit));
    numbers(value, &[',']).filter(has_each).ok_or("give 1, 2, 4 and 8 in any order, as in 1,2,4,8")
}

fn lines(value: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let ends = numbers(value, &['-']).or(numbers(value, &[]).map(|[line]| [line; 2]));
    let lines = ends.filter(|&[first, last]| (1..=last).contains(&first));
    lines
        .map(|[first, last]| first..=last)
        .ok_or("give the first and the last line, from 1, as in 4-12")
}

fn grid(value: &str) -> anyhow::Result<Size> {
    let [rows, cols] =
        numbers(value, &['x', 'X', '×']).context("give rows and columns, as in 10x15")?;
    Ok(Size::new(rows, cols)?)
}

fn corners(value: &str) -> Result<[[i32; 2]; 4], &'static str> {
    let numbers: [i32; 8] =
        numbers(value, &[',']).ok_or("give eight whole numbers, separated by commas")?;
    Ok(std::array::from_fn(|corner| [numbers[corner * 2], numbers[corner * 2 + 1]]))
}

fn color(value: &str) -> Result<[u8; 3], &'static str> {
    let digits = Some(value.trim_start_matches('#')).filter(|digits| digits.len() == 6);
    let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let [_, red, green, blue] = number.ok_or("give six hex digits, as in 0000ff")?.to_be_bytes();
    Ok([red, green, blue])
}

/// The flags that would turn `given` into `wanted`.
fn flags(given: &Hints, wanted: &Hints) -> String {
    let roles = wanted.roles.iter().filter(|(symbol, _)| !given.roles.contains_key(*symbol));
    let roles = roles.map(|(symbol, &role)| {
        // A comma after a number keeps its digits from being taken one by one.
        let is_whole = symbol.chars().nth(1).is_some() && !matches!(role, Role::Start | Role::Goal);
        format!(
            "{} {}",
            flag(role),
            quoted(&format!("{symbol}{}", if is_whole { "," } else { "" }))
        )
    });
    let others = [
        wanted.bits.filter(|_| wanted.bits != given.bits).map(
            |Bits { sides: [u, r, d, l], mark_walls }| {
                format!("--{}-bits {u},{r},{d},{l}", if mark_walls { "wall" } else { "open" })
            },
        ),
        wanted
            .lines
            .as_ref()
            .filter(|_| wanted.lines != given.lines)
            .map(|lines| format!("--lines {}-{}", lines.start(), lines.end())),
        wanted.axes.filter(|_| wanted.axes != given.axes).map(|axes| match axes {
            Axes::RowFirst => "--axes row,col".to_owned(),
            Axes::ColumnFirst => "--axes col,row".to_owned(),
        }),
        wanted
            .grid
            .filter(|_| wanted.grid != given.grid)
            .map(|size| format!("--grid {}x{}", size.rows(), size.cols())),
        wanted
            .wall_color
            .filter(|_| wanted.wall_color != given.wall_color)
            .map(|[r, g, b]| format!("--wall-color {r:02x}{g:02x}{b:02x}")),
    ];
    roles.chain(others.into_iter().flatten()).collect::<Vec<_>>().join(" ")
}

/// `word` as a shell needs it, so that a file's symbols stay text if the flags are pasted.
fn quoted(word: &str) -> String {
    let is_plain =
        word.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-,.".contains(symbol));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// The way through `doubt`, for a command that was given `hints`.
fn remedy(doubt: &Doubt, hints: &Hints) -> String {
    const LONGEST_EXAMPLE: usize = 60;
    let answers = doubt.candidates.iter().map(|candidate| flags(hints, &candidate.hints));
    let answers: Vec<String> = answers.filter(|flags| !flags.is_empty()).collect();
    let any = (!answers.is_empty()).then(|| list_or(&answers));
    let mut unknown = doubt.survey.symbols.iter().filter(|symbol| symbol.role.is_none());
    match doubt.question.topic() {
        Topic::Roles if unknown.all(|symbol| symbol.text == "0" || symbol.text == "1") => {
            say!(cli_remedy.either, flags = list_or(["--wall 1", "--wall 0"]))
        }
        Topic::Roles => match answers.first().filter(|flags| flags.len() <= LONGEST_EXAMPLE) {
            Some(flags) => say!(cli_remedy.roles_like, flags),
            None => say!(cli_remedy.roles).into(),
        },
        Topic::Numbers => say!(cli_remedy.either, flags = list_or(&answers)),
        Topic::Base => say!(cli_remedy.either, flags = list_or(["--base 0", "--base 1"])),
        Topic::Ends => {
            any.map_or(say!(cli_remedy.ends).into(), |flags| say!(cli_remedy.ends_with, flags))
        }
        Topic::Lines => {
            any.map_or(say!(cli_remedy.lines).into(), |flags| say!(cli_remedy.lines_with, flags))
        }
        Topic::Picture => any
            .map_or(say!(cli_remedy.picture).into(), |flags| say!(cli_remedy.picture_with, flags)),
        Topic::Case if doubt.candidates.iter().any(|it| it.hints.case.is_none()) => {
            say!(cli_remedy.case_or_join, last = doubt.survey.cases)
        }
        Topic::Case => say!(cli_remedy.case, last = doubt.survey.cases),
    }
}
