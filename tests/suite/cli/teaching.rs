//! Slides and exam sheets.

use mazewright::search::Algorithm;
use regex::Regex;

use crate::support::*;

const MAZE: &str = "S..\n.#.\n..T\n";

/// The width and height of each page, in whole points.
fn pages(flags: &str, maze: &str) -> Vec<[usize; 2]> {
    let mut command = mazewright();
    command.args("render - - --format pdf".split(' ').chain(flags.split_whitespace()));
    let pdf = command.write_stdin(maze).assert().success().get_output().stdout.clone();
    let page = Regex::new(r"/MediaBox\s*\[0 0 (\d+)\S* (\d+)").unwrap();
    let pdf = String::from_utf8_lossy(&pdf);
    page.captures_iter(&pdf).map(|it| [1, 2].map(|side| it[side].parse().unwrap())).collect()
}

fn texts_of(svg: &str) -> Vec<String> {
    let text = Regex::new("<text[^>]*>([^<]*)</text>").unwrap();
    text.captures_iter(svg).map(|it| it[1].to_owned()).collect()
}

/// The lines of text on the one page that `flags` make.
fn texts(flags: &str, maze: &str) -> Vec<String> {
    let ran = run(&format!("render - - --format svg {flags}"), maze);
    assert!(ran.status < 2, "{flags}: {}", ran.err);
    texts_of(&ran.out)
}

fn open_grid(side: usize) -> String {
    let rows = format!("{}\n", ".".repeat(side)).repeat(side);
    format!("S{}T\n", &rows[1..rows.len() - 2])
}

#[test]
fn slides_have_a_wide_page_for_each_chosen_tick() {
    // BFS visits all 8 cells, and tick 0 has a slide too.
    assert_eq!(pages("--style slides", MAZE), [[960, 540]; 9]);
    for (ticks, count) in [("2-4", 3), ("5", 1), ("6-", 3), ("7-1000", 2)] {
        assert_eq!(pages(&format!("--ticks {ticks} --algo bfs,dfs"), MAZE).len(), count, "{ticks}");
    }
}

#[test]
fn a_slide_holds_all_that_the_presentation_shows() {
    let slide = texts("--style slides --tick 3 --title Lesson --order DRUL", MAZE).join("\n");
    let parts = [
        "Lesson",
        "Move order: down, right, up, left",
        "3 visited",
        "Queue, front first\n1, 0\n0, 1",
        "cell = take from the front",
        "(0, 1)",
    ];
    parts.iter().for_each(|part| assert!(slide.contains(part), "{part} in {slide}"));
}

#[test]
fn the_key_has_the_trace_of_every_search() {
    let (maze, cell) = ("S3\n..\n#T\n", Regex::new(r"\(\d+,\d+\)( [fgh]=[\d.]+)?").unwrap());
    let cells =
        |text: &str| cell.find_iter(text).map(|it| it.as_str().to_owned()).collect::<Vec<_>>();
    for flag in Algorithm::ALL.map(|it| it.description().flag) {
        let trace = run(&format!("solve - --print trace --algo {flag}"), maze).out;
        let key = texts(&format!("--style exam --pages key --last-step 20 --algo {flag}"), maze);
        let asked: Vec<_> = trace.lines().skip(1).take(21).collect();
        assert!(asked.len() > 2);
        assert_eq!(cells(&key.join(" ")), cells(&asked.join(" ")), "{flag}");
    }
}

#[test]
fn the_sheet_is_the_same_whatever_the_answer() {
    let sheet = |maze| {
        let mut lines = texts("--style exam --pages puzzle", maze);
        lines.sort();
        lines
    };
    let near = sheet("ST.\n.#.\n...\n");
    assert_eq!(near, sheet(MAZE));
    assert_eq!(near, sheet("S..\n...\n.#T\n"));
    assert!(near.contains(&"8".to_owned()), "a row for each cell that can be taken: {near:?}");
}

#[test]
fn the_sheet_states_the_rules_that_the_key_follows() {
    let flags = "--pages puzzle --last-step 3 --algo astar --weight 1.5 --order LDRU --reverse \
                 --diagonal always --rulers-from-one";
    let sheet = texts(flags, "S3\n.T\n").join(" ");
    let rules = [
        "Move order: left, down, right, up.",
        "even between two walls",
        "(row, col), from 1",
        "The start is T and the goal is S",
        "the cell that it leaves",
        "1.5 times the octile distance to the nearest S",
        "added last",
    ];
    rules.iter().for_each(|rule| assert!(sheet.contains(rule), "{rule} in {sheet}"));
}

#[test]
fn the_question_is_wrapped_whole_and_stays_text() {
    let question =
        format!("a) Is <b>1 & 2</b>\u{1}?\r\n\nb) {} {}", "why ".repeat(70), "W".repeat(90));
    let mut command = mazewright();
    command.args("render - - --format svg --pages puzzle --last-step 2 --question".split(' '));
    let output = command.arg(question).write_stdin(MAZE).output().unwrap();
    let lines = texts_of(&String::from_utf8(output.stdout).unwrap());
    assert!(
        lines.iter().any(|it| it.starts_with("a) Is &lt;b") && it.ends_with(" ?")),
        "{lines:?}"
    );
    assert_eq!(lines.concat().matches("why").count(), 70);
    assert!(lines.concat().contains(&"W".repeat(90)));
    assert!(lines.iter().all(|line| line.len() < 110 && !line.contains(&"W".repeat(50))));
}

#[test]
fn a_long_key_runs_on_over_pages() {
    let key = pages("--style exam --pages key --paper letter", &open_grid(12));
    assert!(key.len() > 3 && key.iter().all(|&page| page == [612, 792]), "{key:?}");
    assert_eq!(pages("--style exam", MAZE), [[595, 841]; 2]);
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    for (flags, maze, cause) in [
        ("pdf --style slides", open_grid(30), "the limit for this maze is 500"),
        ("pdf --ticks 9-12", MAZE.to_owned(), "ends at tick 8"),
        ("pdf --ticks 4-2", MAZE.to_owned(), "the first tick comes after the last"),
        ("svg --ticks 1-2", MAZE.to_owned(), "only a PDF"),
        ("gif --ticks 1", MAZE.to_owned(), "screen style"),
        ("pdf --style slides --maze-only", MAZE.to_owned(), "--maze-only"),
        ("pdf --style exam --dark", MAZE.to_owned(), "--dark"),
        ("pdf --style print --question Why", MAZE.to_owned(), "--question"),
        ("pdf --style exam --algo bfs,dfs", MAZE.to_owned(), "one search"),
        ("pdf --style exam", open_grid(32), "31 rows"),
        ("pdf --style exam --algo backtrack", open_grid(5), "more than 50 pages"),
        ("pdf --last-step 99999999999", MAZE.to_owned(), "more than 50 pages"),
    ] {
        let ran = run(&format!("render - - --format {flags}"), maze);
        assert!(ran.status == 2 && ran.out.is_empty(), "{flags}");
        assert!(ran.err.contains(cause), "{flags}: {}", ran.err);
    }
}

#[test]
fn slides_and_exams_in_chinese_have_no_english_and_no_line_that_begins_with_punctuation() {
    let english = Regex::new("[a-z]{3,}").unwrap();
    for language in ["zh-Hans", "zh-Hant"] {
        for algorithm in Algorithm::ALL {
            let search = format!("--algo {} --diagonal always", algorithm.description().flag);
            for page in ["--ticks 2", "--last-step 2 --pages puzzle", "--last-step 2 --pages key"] {
                for line in texts(&format!("--lang {language} {search} {page}"), "S.3\n.#.\n..T\n")
                {
                    let mut words = english.find_iter(&line).map(|it| it.as_str());
                    assert!(words.all(|it| ["dfs", "try", "ijkstra"].contains(&it)), "{line}");
                    assert!(!line.starts_with(['，', '。', '、', '；', '：', '）']), "{line}");
                }
            }
        }
    }
}

#[test]
fn a_question_breaks_between_chinese_characters_but_not_before_punctuation() {
    for lead in 0..4 {
        let question = "问".repeat(lead) + &"问题，".repeat(40);
        let lines = texts(&format!("--question {question} --last-step 2 --pages key"), MAZE);
        let lines: Vec<_> = lines.into_iter().filter(|line| line.contains('题')).collect();
        assert!(lines.len() > 2 && !lines.iter().any(|it| it.starts_with('，')), "{lines:?}");
        assert_eq!(lines.concat(), question);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_chinese_font_only_an_svg_is_made_in_chinese() {
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("fonts.conf");
    let no_fonts = format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path().display());
    std::fs::write(&config, no_fonts).unwrap();
    for format in ["png", "gif", "pdf", "svg"] {
        let mut command = mazewright();
        command.args("render - - --lang zh-Hant --algo bfs --format".split(' ')).arg(format);
        let output = command.env("FONTCONFIG_FILE", &config).write_stdin(MAZE).output().unwrap();
        let is_refused = String::from_utf8_lossy(&output.stderr).contains("no installed font can");
        assert_eq!([is_refused, output.stdout.is_empty()], [format != "svg"; 2], "{format}");
    }
}
