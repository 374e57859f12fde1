use mazewright::file;
use mazewright::maze::Maze;

use super::read;
use crate::support::*;

const SAVED: &str = r#"Maze(
    version: 1,
    title: "Courtyard",
    rows: [
        ".....",
        ".#.#.",
        ".#S#.",
        ".###.",
        "...T#",
    ],
)
"#;

fn saved(maze: &Maze) -> String {
    let mut bytes = Vec::new();
    file::write_ron(&mut bytes, maze).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn refusal(text: &str) -> String {
    let ran = run("solve -", text);
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    ran.err
}

#[test]
fn a_maze_is_saved_as_exactly_these_bytes() {
    let mut courtyard = maze(COURTYARD);
    courtyard.title = "Courtyard".into();
    assert_eq!(saved(&courtyard), SAVED);
}

#[test]
fn any_title_and_notes_come_back_whole() {
    let random = &mut seeded(6);
    for text in [
        "",
        "迷宮 · 迷宫",
        "a \"b\" \\ c",
        "it's\r\nnew\t\u{1b}",
        "r#\"\"#",
        "// no /* comment",
        "\\\"/!\\",
    ] {
        let plain = random_maze(random, 9);
        let mut maze = with_costs(random, plain);
        (maze.title, maze.notes) = (text.into(), text.repeat(2));
        let reading = read(saved(&maze)).unwrap();
        assert_eq!((reading.maze, reading.is_native), (maze, true));
    }
}

#[test]
fn a_fault_is_given_with_its_line_and_cause() {
    assert!(refusal(&SAVED.replace(".#S#.", ".#S?.")).contains("line 7, column 13: '?' is not"));
    assert!(
        refusal(&SAVED.replace("\".....", "\"....")).contains("line 5, column 10: this row has 4")
    );
    assert!(refusal(&SAVED.replace("version: 1,", "version: 1")).contains("line 3"));
    assert!(refusal(&SAVED[..90]).contains("line 6"));
}

#[test]
fn a_newer_version_is_refused_by_number_whatever_else_changed() {
    assert!(refusal(&SAVED.replace("version: 1", "version: 7")).contains("version 7"));
    assert!(refusal("Maze(version: 2, cells: {1: 2})").contains("version 2"));
}

#[test]
fn a_file_with_fields_of_its_own_opens_but_is_not_saved_over() {
    let reading = read(SAVED.replace("title", "author")).unwrap();
    assert_eq!((reading.maze, reading.is_native), (maze(COURTYARD), false));
}

#[test]
fn web_spaces_and_full_width_punctuation_are_read_as_plain_except_in_text() {
    let title = "迷宫（一），\u{a0}a";
    let typed =
        format!("Maze（\n\u{a0}\u{a0}version：\u{3000}1，title: \"{title}\", rows: ［\"S.T\"］）");
    let maze = read(typed).unwrap().maze;
    assert_eq!((maze.to_string().as_str(), maze.title.as_str()), ("S.T\n", title));
}

#[test]
fn a_file_with_comments_opens_but_is_not_saved_over() {
    let titled = |title| SAVED.replace("\"Courtyard\"", title);
    for text in [
        format!("// mine\n{SAVED}"),
        format!("{SAVED}/* mine */"),
        format!("#![enable(implicit_some)]\n{SAVED}"),
        SAVED.replace("\".#S#.\",", "\".#S#.\", // the start"),
        titled(r#""a\\" /* " */"#),
        titled(r#"r"a\" /* " */"#),
    ] {
        let reading = read(&text).unwrap();
        assert!(
            !reading.is_native && reading.description.to_string().contains("comments"),
            "{text}"
        );
    }
    for title in [r#""http://a.b/!""#, r##"r#"a " // b"#"##, r#""a \" // b""#] {
        assert!(read(titled(title)).unwrap().is_native, "{title}");
    }
}

#[test]
fn common_slips_are_named_in_each_language() {
    let chinese: mazewright::words::Language = "zh-Hans".parse().unwrap();
    for (fields, english, translated) in [
        (r#"version: 1, rows: ["S." ".T"])"#, "a comma is missing", "缺少逗号"),
        (r#"version: 1, rows: [S.T])"#, "text in double quotes", "双引号"),
        (r#"version: 1, rows: "S.T")"#, r#"expected "[""#, "应该是“[”"),
        (r#"version: 1)"#, r#""rows" is missing"#, "缺少字段“rows”"),
        (r#"version: 1, rows: ["S.T"]))"#, "more text after", "多余的内容"),
    ] {
        let text = format!("Maze({fields}");
        let error = read(&text).err().unwrap();
        assert!(error.to_string().contains(english), "{error}");
        assert!(chinese.during(|| error.to_string()).contains(translated), "{error}");
    }
}
