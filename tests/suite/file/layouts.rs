//! Text in every layout, and as people really type it.

use mazewright::file::{Base, Doubt, Hints, ReadError, Role, Topic};

use super::{read, read_with};
use crate::support::*;

const MARKED: &str = "S.#.. #.#.# ...T.";
const CORNERS: &str = "S.#.. #.#.# ....T";
const ROOMS: &str = "#S##### #...#.# ###.#.# #.....# #####T#";

/// Texts, each with the maze that it holds.
pub const SAMPLES: &[(&str, &str)] = &[
    ("S.#..\n#.#.#\n...T.\n", MARKED),
    ("s.*..\n*.*.*\n...e.", MARKED),
    ("A.X..\nX.X.X\n...B.", MARKED),
    ("S.█..\n█.█.█\n...G.", MARKED),
    ("SOXOO\nXOXOX\nOOOEO", MARKED),
    ("S #\n# # #\n   T", MARKED),
    ("S . # . .\n# . # . #\n. . . T .", MARKED),
    ("S,.,#,.,.\n#,.,#,.,#\n.,.,.,T,.", MARKED),
    ("S;.;#;.;.;\n#;.;#;.;#;\n.;.;.;T;.;\n;;;;;", MARKED),
    ("S\t\t#\t\t\n#\t\t#\t\t#\n\t\t\tT\t", MARKED),
    ("\"S\",\"\",\"#\",\"\",\"\"\n\"#\",\"\",\"#\",\"\",\"#\"\n\"\",\"\",\"\",\"T\",\"\"", MARKED),
    ("My maze,,,,\nS,.,#,.,.\n#,.,#,.,#\n.,.,.,T,.", MARKED),
    ("Sample input 1:\n\n```\n3 5\nS.#..\n#.#.#\n...T.\n```\nSample output:\n5\n", MARKED),
    ("# A small maze\n    S.#..  \n    #.#.#\n    ...T.\n\n", MARKED),
    ("S.#..\n\n#.#.#\n\n...T.\n", MARKED),
    ("S.#..\n#.#.#\n\n...T.\n", MARKED),
    ("样例输入\n３　５\nＳ。＃．．\n＃．＃．＃\n…Ｔ．", MARKED),
    ("5 3\nS.#..\n#.#.#\n...T.\n0 0\n", MARKED),
    ("3\n5\nS.#..\n#.#.#\n...T.", MARKED),
    ("1\n3 5\nS.#..\n#.#.#\n...T.", MARKED),
    ("3 5\nS #\n# # #\n   T", MARKED),
    ("3 5\n..*..\n*.*.*\n.....\n0 0 2 3", MARKED),
    ("3 5\nS.*..\n*.*.*\n...T.\n1 1 3 4", MARKED),
    ("3 5 1 1 3 4\n..#..\n#.#.#\n.....", MARKED),
    ("3 5\n1 1\n3 4\n..#..\n#.#.#\n.....", MARKED),
    ("..#..\n#.#.#\n.....\n0 0 2 3", MARKED),
    ("0 0\n2 3\n..#..\n#.#.#\n.....", MARKED),
    ("Case #1\nS.#...T\n#.....#", "S.#...T #.....#"),
    ("Maze (size: 3 by 5)\nn=3, m=5\n3x5\nS.#..\n#.#.#\n...T.", MARKED),
    ("Start: 0, 0\nGoal: 2, 3\n..#..\n#.#.#\n.....", MARKED),
    ("3 5\n1 1 0 1 1\n0 1 0 1 0\n1 1 1 1 1\n0 0 2 3", MARKED),
    ("[\"S.#..\", \"#.#.#\", \"...T.\"]", MARKED),
    ("maze = [\n  'S #  ',  # the top row\n  '# # #',\n  '   T ',\n]", MARKED),
    ("[['S','.','#','.','.'],['#','.','#','.','#'],['.','.','.','T','.']]", MARKED),
    ("[[S, ., #, ., .], [#, ., #, ., #], [., ., ., T, .]]", MARKED),
    ("maze = \"\"\"\nS.#..\n#.#.#\n...T.\n\"\"\"", MARKED),
    (r#"{"start":[0,0],"end":[2,3],"grid":[[0,0,1,0,0],[1,0,1,0,1],[0,0,0,0,0]]}"#, MARKED),
    (r##"{"name": "Two words", "rows": ["S.#..", "#.#.#", "...T."]}"##, MARKED),
    ("..#..\n#.#.#\n.....", CORNERS),
    ("00100\n10101\n00000", CORNERS),
    ("0 0 1 0 0\n1 0 1 0 1\n0 0 0 0 0", CORNERS),
    ("3 5\n11011\n01010\n11111", CORNERS),
    ("3,5,,,\n0,0,1,0,0\n1,0,1,0,1\n0,0,0,0,0", CORNERS),
    (",0,1,2,3,4\n0,0,0,1,0,0\n1,1,0,1,0,1\n2,0,0,0,0,0", CORNERS),
    ("0.0 0.0 1.0 0.0 0.0\n1.0 0.0 1.0 0.0 1.0\n0.0 0.0 0.0 0.0 0.0", CORNERS),
    ("[[0. 0. 1. 0. 0.]\n [1. 0. 1. 0.\n  1.]\n [0. 0. 0. 0. 0.]]", CORNERS),
    ("np.array([[0,0,1,0,0],[1,0,1,0,1],[0,0,0,0,0]], dtype=int)\nd = [(0,1),(1,0)]", CORNERS),
    ("int g[3][5] = {\n{0,0,1,0,0}, // {1}\n{1,0,1,0,1},\n/* end */ {0,0,0,0,0}};", CORNERS),
    ("vec![vec![0,0,1,0,0], vec![1,0,1,0,1], vec![0,0,0,0,0]]", CORNERS),
    ("[0, 0, 1, 0, 0]\n[1, 0, 1, 0, 1]\n[0, 0, 0, 0, 0]", CORNERS),
    ("[[false,true],[false,false]]", "S# .T"),
    ("2\n0 1\n0 0", "S# .T"),
    ("2 4\n0 1 1 3\n0 0 0 1\n1 1 0 0", ".S.# ##.T"),
    ("2 4\n0 0 0 1\n1 1 0 0\n0 1 1 3", ".S.# ##.T"),
    ("S.9\n#2T", "S.9 #2T"),
    ("S#\n\n# T", "S#. ... #.T"),
    ("%%%%%\n%P G%\n%. .%\n%%%%%", "##### #S..# #T.T# #####"),
    ("# #####\n#   # #\n### # #\n#     #\n##### #", ROOMS),
    ("  # #####\n  #   # #\n  ### # #\n  #     #\n  ##### #", ROOMS),
    ("#   # # # # #\n#       #   #\n# # #   #   #\n#           #\n# # # # #   #", ROOMS),
    ("██  ██████████\n██      ██  ██\n██████  ██  ██\n██          ██\n██████████  ██", ROOMS),
    ("1011111\n1000101\n1110101\n1000001\n1111101", ROOMS),
    ("+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +", ROOMS),
    ("3 2\n+ +-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+ +", ROOMS),
    ("o---o---o\n| S   G |\no---o---o", "##### #S.T# #####"),
    (" _ _ _\n|_  | |\n|_____|", "####### #...#.# ###.#.# #.....# #######"),
    ("╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵", ROOMS),
    ("D3B\nD46\n\n0,0\n2,0\nESEN", "####### #S..#T# ###.#.# #.....# #######"),
    (" - - -\n|S    |\n   -\n| |  F|\n - - -", "####### #S....# #.###.# #.#..T# #######"),
    (
        "rows = [\n '+  +--+--+',\n '|     |  |',\n '+--+  +  +',\n '|        |',\n '+--+--+  +']",
        ROOMS,
    ),
    ("String m = \"S.#..\\n\"\n  + \"#.#.#\\n\"\n  + \"...T.\\n\";", MARKED),
    ("int main() {\n  int m[3][5] = {0,0,1,0,0,\n    1,0,1,0,1,\n    0,0,0,0,0\n  };\n}", CORNERS),
    ("5,3,,,\nS,,#,,\n#,,#,,#\n,,,T,", MARKED),
    ("1 11111\n1   1 1\n111 1 1\n1     1\n11111 1", ROOMS),
    ("+---+---+\n| S | # |\n+---+---+\n|   | T |\n+---+---+", "S# .T"),
    ("+---+\n|S.#|\n|..T|\n+---+", "##### #S.## #..T# #####"),
    ("xxsxxx\nx...xx\nxxxexx", "##S### #...## ###T##"),
    ("-----\nS-X-F\n-----", "..... S.#.T ....."),
    ("#####\n     \n#####", "##### S...T #####"),
    (",S,#,T,\n,,,,\n,,,,", ".S#T. ..... ....."),
    ("S,,#,,T\n,,#,,\n\n,,#,,\n,,,,", "S.#.T ..#.. ..#.. ....."),
    ("3 4\n1 1 1 1\n1 S 0 1\n1 1 E 1", "#### #S.# ##T#"),
    ("m = [0 0 1 0 0; 1 0 1 0 1; 0 0 0 0 0]; % walls are 1", CORNERS),
    ("g = [[0,0,1,0,0],[1,0,1,0,1],[0,0,0,0,0]]\nstart = (0, 0)\nend = (n - 1, 3)", MARKED),
    ("g = [[0,0,1],[0,0,0]]\nstart = (1, 0)", "..# S.."),
    (
        "8 7 6 5 4\n7 -1 5 -1 3\n6 5 4 3 2\n7 -1 -1 -1 1\n8 9 10 -1 0",
        "..... .#.#. ..... .###. ...#S",
    ),
    ("0 1 2 3\n1 -1 3 4\n2 3 4 5", "S... .#.. ...."),
    ("type octile\nheight 2\nwidth 4\nmap\n.GST\n@OW.\n", "...# ###."),
];

fn doubt(text: &str) -> Doubt {
    match read(text) {
        Err(ReadError::Doubt(doubt)) => *doubt,
        other => panic!("{text:?} gave {other:?}"),
    }
}

/// The maze that each answer to the doubt about `text` gives, with rows parted by spaces.
fn readings(text: &str) -> Vec<String> {
    let maze = |hints| read_with(text, hints).unwrap().maze.to_string().trim().replace('\n', " ");
    doubt(text).candidates.iter().map(|candidate| maze(&candidate.hints)).collect()
}

#[test]
fn every_layout_gives_its_maze_however_it_is_saved() {
    let mut faults = Vec::new();
    for &(text, expected) in SAMPLES {
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved: [Vec<u8>; 6] = [
            text.into(),
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
            text.replace('\n', "\r").into(),
            text.replace(' ', "\u{a0}").into(),
            format!("\nA title\n\n{text}\n\n").into(),
            utf16,
        ];
        let mut readings = saved.iter().map(|bytes| read(bytes).map(|reading| reading.maze));
        if let Some(got) = readings.find(|got| got.as_ref().ok() != Some(&maze(expected))) {
            faults.push(format!("{text:?} gave {got:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_fault_is_given_with_its_place_and_cause() {
    let mut faults = Vec::new();
    for (text, message) in [
        (" \n", "the file is empty"),
        ("Only some words", "no maze"),
        ("S.#\n#.#.#\n...T.", "line 1, column 1: this row has 3 cells"),
        ("S.#..\n#.#.#\n...T", "line 3, column 1: this row has 4 cells"),
        ("3 5\nS.#..\n#.#.##\n...T.", "line 3, column 1: this row has 6 cells"),
        ("0 0 1\n0 1\n0 0 0", "line 2, column 1: this row has 2 cells"),
        ("0 0 1\n0 1 0\n0 0", "line 3, column 1: this row has 2 cells"),
        ("0,0,1\n0,,0\n0,0,0", "line 2, column 3: the meaning of space"),
        ("S.#..\n#.?.#\n...T.", "line 2, column 3: the meaning of '?'"),
        ("S.#..\n#. .#\n...T.", "line 2, column 3: the meaning of space"),
        ("S.#..\n#.*.#\n...T.", "line 2, column 3: the meaning of '*'"),
        ("#oops#\nS....T\n######", "line 1, column 2: the meaning of 'o', 'p'"),
        ("about 0,0,1,0\n1,0,0,0\n0,0,0,0", "line 1, column 1: the meaning of 'about 0'"),
        ("S.#.. <- from here\n#.#.#\n...T.", "line 1, column 1: this row has"),
        ("4 5\nS.#..\n#.#.#\n...T.", "says 4 by 5, but the grid below is 3 by 5"),
        ("2 5\nS.#..\n#.#.#\n...T.", "says 2 by 5, but the grid below is 3 by 5"),
        ("2 3\n0 0 1\n0 1 0\n0 0 0", "says 2 by 3, but the grid below is 3 by 3"),
        (
            "2 2\n.#\n..\n0 1 1 1",
            "line 4, column 1: the start and goal are given as (0, 1) and (1, 1)",
        ),
        ("2 2\n.#\n..\n0 1 1 1", "the start is on a wall"),
        ("2 2\n.#\n..\n0 0 2 2", "outside the grid"),
        ("2 3\nS#T\n...\n0 0 1 1", "the goal is marked in another cell"),
        ("2 3\n.#.\n...\n0 0 1 1\n0 0 1 2", "line 5, column 1: the numbers after the grid"),
        ("[[0,0,0],\n [0,\"n/a\",0]]", "line 2, column 6: the meaning of 'n/a'"),
        ("[[0,0,0],\n [0,1],\n [0,0,0]]", "line 2, column 3: this row has 2 cells"),
        ("[[0,0,0],\n [0,1,0],\n [0,", "line 1, column 1: this bracket is never closed"),
        ("+--+--+\n|   | |\n+--+--+", "line 2, column 5: this wall is not in line"),
        ("type hex\nheight 1\nwidth 1\nmap\n.", "line 1, column 6: only a Moving AI map"),
        ("type octile\nheight 2\nwidth 1\nmap\n.", "the height is 2, but the number of rows"),
        ("{\"start\": [null, 0], \"m\": [[0,1,0],[0,0,0]]}", "the start is given as '[null, 0]'"),
        (
            "m = [[0,1,0],[0,0,0]]\ngoals = [(0,2),(1,2)]\nstart = (0,0)\nstart = (1,0)",
            "the start is given as '(1,0)'",
        ),
        ("1\n99999\n7\n#S.T#\n#...#", "line 1, column 1: these numbers are neither a size nor"),
        ("70000 70000\n..", "the limit is 65,535"),
    ] {
        let got = read(text).map(|reading| reading.maze).map_err(|error| error.to_string());
        if !got.as_ref().is_err_and(|error| error.contains(message)) {
            faults.push(format!("{text:?} gave {got:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn short_rows_are_not_padded_past_the_limit() {
    let text = format!("S{}T\n{}", " ".repeat(60_000), "#\n".repeat(60_000));
    assert!(matches!(read(text), Err(ReadError::Size(_))));
}

#[test]
fn each_answer_to_a_doubt_gives_its_own_reading() {
    assert_eq!(readings("110\n011"), ["##. .##", "S.# #.T"]);
    assert_eq!(readings("S?T"), ["S.T", "S#T"]);
    assert_eq!(readings("0 2 1\n1 3 0"), [".S# #T.", ".T# #S."]);
    assert_eq!(readings("3 3\n1 1 2 2\n...\n...\n..."), ["... .S. ..T", "S.. .T. ..."]);
    assert_eq!(readings("2\n1 2\nST\n2 1\nT\nS"), ["ST", "T S"]);
    assert_eq!(readings("2\n2 2\n0 1\n0 0\n2 2\n0 0\n1 0"), ["S# .T", "S. #T"]);
    assert_eq!(readings("..\n#.\n\n.#\n.."), ["S. #T", "S# .T", "S. #. .# .T"]);
    assert_eq!(readings("1 3\n.#.\n0 0 0 1"), [".#."]);
}

#[test]
fn ends_that_suit_either_digit_or_either_order_are_a_question() {
    let matrix = "3 6\n1 1 1 1 1 1\n1 1 0 1 1 1\n1 0 0 1 1 1\n2 1 2 2";
    assert_eq!(readings(matrix), ["###### ##.### #ST###", "...... ST#... .##..."]);
    assert_eq!(readings("...\n...\n..#\nsx = 0, sy = 1"), [".S. ... ..#", "... S.. ..#"]);
    assert_eq!(readings("...\n.#.\nStart: 0, 0\nGoal: 2, 1"), ["S.. .#T", "... .#."]);
}

#[test]
fn a_program_that_indexes_y_first_may_give_its_ends_as_x_and_y() {
    let text =
        "g = [[0,0,0],[0,1,0],[0,0,0]]\nstart = (2, 0)\nend = (2, 2)\nif g[ny][nx] == 0: pass";
    assert_eq!(readings(text), ["... .#. S.T", "..S .#. ..T"]);
    assert_eq!(read(text.replace("[ny][nx]", "[x][y]")).unwrap().maze, maze("... .#. S.T"));
    let labelled = text.replace("(2, 0)", "{x: 2, y: 0}");
    assert_eq!(read(labelled).unwrap().maze, maze("..S .#. ..T"));
}

#[test]
fn a_letter_that_fills_the_grid_is_no_end() {
    assert_eq!(readings("SEEW\nWWEW\nEEEG")[0], "S..# ##.# ...T");
    assert_eq!(
        read("BBBBB\nBS..B\nB.B.B\nB..EB\nBBBBB").unwrap().maze,
        maze("##### #S..# #.#.# #..T# #####")
    );
}

#[test]
fn a_track_of_ones_from_edge_to_edge_is_a_question() {
    let text = "00000000\n11110000\n00010000\n00011110\n00000011\n00000001\n00000000";
    assert!(readings(text)[1].starts_with("######## S...####"));
}

#[test]
fn picked_lines_are_all_rows_and_keep_their_numbers() {
    let picked = |text, lines| read_with(text, &Hints { lines: Some(lines), ..Hints::default() });
    assert_eq!(picked("2 2\n0 1\n0 0\n0 0\n9", 2..=4).unwrap().maze, maze("S# .. .T"));
    assert_eq!(picked("? ?\n1 3\nS.T\n?", 2..=3).unwrap().maze, maze("S.T"));
    assert!(picked("?\nS.T\n.?.", 2..=3).unwrap_err().to_string().starts_with("line 3, column 2"));
    assert!(picked("S.T", 1..=2).unwrap_err().to_string().contains("the text has lines 1-1"));
    assert_eq!(readings("A title,,\n,,\nS,#,T\n,,"), ["S#T ...", "... S#T ..."]);
}

#[test]
fn another_encoding_does_no_harm_in_a_caption_and_is_named_in_the_grid() {
    assert_eq!(
        read(b"\xc3\xd4\xb9\xac\n\xd7\xf7\xd5\xdf\nS.#\n..T").unwrap().maze,
        maze("S.# ..T")
    );
    for grid in
        [&b"S.\xa1\xf6\n..T"[..], b"\xdb\xdb\xdb\nS.T\n\xdb\xdb\xdb", b"#.#.\n#S\xb7#\n#.T#"]
    {
        assert!(
            read(grid).unwrap_err().to_string().ends_with("save the file as UTF-8"),
            "{grid:?}"
        );
    }
}

#[test]
fn a_workbook_is_read_by_its_values_or_its_fills() {
    let numbers = read(include_bytes!("samples/numbers.xlsx")).unwrap().maze.to_string();
    assert!(
        numbers.starts_with("#S#########\n#.#.......#\n") && numbers.ends_with("#########T#\n")
    );
    let painted = include_bytes!("samples/painted.xlsx");
    assert_eq!(read(painted).unwrap().maze, maze("##### #S..# ###.# #T..# #####"));
    assert!(read(&painted[..900]).unwrap_err().to_string().contains("save it as CSV"));
}

#[test]
fn a_doubt_says_what_is_known_so_far() {
    let Doubt { question, survey, .. } = doubt("..?\n#.#");
    let symbols: Vec<_> = survey.symbols.iter().map(|s| (&*s.text, s.count, s.role)).collect();
    assert_eq!(symbols, [(".", 3, Some(Role::Open)), ("#", 2, Some(Role::Wall)), ("?", 1, None)]);
    assert_eq!((question.topic(), survey.cases, survey.base), (Topic::Roles, 1, None));
}

#[test]
fn a_reading_says_how_it_was_read_and_hints_override_it() {
    let text = "2 3\n.*.\n...\n1 1 2 3";
    let reading = read(text).unwrap();
    assert_eq!((reading.is_native, reading.survey.base), (false, Some(Base::One)));
    assert_eq!(
        reading.description.to_string(),
        "Text grid with a size line: wall '*', floor '.'; start and goal as given, counted from 1, row first"
    );
    let hints = Hints { roles: [("*".into(), Role::Open)].into(), ..Hints::default() };
    assert_eq!(read_with(text, &hints).unwrap().maze, maze("S.. ..T"));
}
