//! `--lang` translates what a person reads, and nothing that a script does.

use unicode_width::UnicodeWidthStr;

use crate::support::*;

const CHINESE: [&str; 2] = ["zh-Hans", "zh-Hant"];

fn check(flags: &str, answer: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("maze.txt"), TWO_LANES).unwrap();
    run_in(&folder, &format!("check maze.txt - {flags}"), answer)
}

/// The words of `text` in small Latin letters, but for flags and their values.
pub fn english_in(text: &str) -> Vec<&str> {
    let prose = text.lines().filter_map(|line| line.split("--").next());
    let words = prose.flat_map(|line| line.split(|it: char| !it.is_ascii_alphabetic()));
    words.filter(|word| word.len() > 1 && word.starts_with(char::is_lowercase)).collect()
}

#[test]
fn the_locale_changes_nothing() {
    for (args, english) in [("solve -", "Cells visited"), ("solve none.txt", "error: none.txt")] {
        let mut command = mazewright();
        command.envs(["LANG", "LC_ALL", "LANGUAGE"].map(|name| (name, "zh_CN.UTF-8")));
        let output = command.args(args.split(' ')).write_stdin(TWO_LANES).output().unwrap();
        let plain = run(args, TWO_LANES);
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.contains(english) && said == plain.out + &plain.err, "{said}");
    }
}

#[test]
fn a_verdict_is_told_in_each_script() {
    let wrong = |language| check(&format!("--lang {language}"), "DR").out;
    assert_eq!(
        wrong("zh-Hans"),
        "错误。第 2 步从第 1 行第 0 列向右走，撞上了第 1 行第 1 列的墙。\n"
    );
    assert_eq!(
        wrong("zh-Hant"),
        "錯誤。第 2 步從第 1 列第 0 欄往右走，撞上了第 1 列第 1 欄的牆。\n"
    );
}

#[test]
fn a_space_separates_chinese_from_latin_and_not_from_chinese() {
    let found = check("--lang zh-Hans", "12").out;
    assert!(found.contains("12 正是 DFS（"), "{found}");
    let lacking = check("--lang zh-Hans --expect length,cost,route", "YES").out;
    assert!(lacking.contains("给出路径长度、代价和路径。"), "{lacking}");
}

#[test]
fn no_english_is_left_in_reports_notes_and_errors() {
    let answers =
        ["DDRRRRDD", "9", "12", "NO", "U", "0 0\n0 2", "1 1\n2 1", "DDRRUURRDDDD", "", "8\n9"];
    let runs = [
        ("solve -", TWO_LANES),
        ("solve - --algo wall", "S#T"),
        ("solve - --algo backtrack", TWO_LANES),
        ("compare - --algo bfs,backtrack,astar", TWO_LANES),
        ("compare -", "S.."),
        ("analyze -", TWO_LANES),
        ("analyze -", "S#.#T"),
        ("solve -", "..T"),
        ("solve - --setup", TWO_LANES),
        ("check - NONE", TWO_LANES),
        ("solve NONE", ""),
        ("solve -", "0 1 0\n1 0 1\n0 1 1\n"),
        ("solve -", "S.T\n\nS#T\n"),
        ("generate", ""),
    ];
    for language in CHINESE {
        let checked = answers.map(|answer| check(&format!("--lang {language}"), answer));
        let others = runs.map(|(args, maze)| run(&format!("{args} --lang {language}"), maze));
        for ran in checked.into_iter().chain(others) {
            // A drawn maze has an `o` for each visited cell.
            let said = (ran.out + &ran.err).replace('o', "");
            assert!(!said.is_ascii() && english_in(&said).is_empty(), "{said}");
        }
    }
}

#[test]
fn tables_line_up_with_wide_characters() {
    for language in CHINESE {
        let compared = run(&format!("compare - --algo bfs,wall --lang {language}"), TWO_LANES).out;
        let figures = compared.lines().skip(1).map(|line| line.rsplit_once("  ").unwrap().0);
        let headings = compared.lines().next().unwrap();
        assert_eq!(Vec::from_iter(figures.map(str::width)), [headings.width(); 2], "{compared}");
        let analysed = run(&format!("analyze - --lang {language}"), TWO_LANES).out;
        let labels = analysed.lines().map(|line| line.rsplit_once("  ").unwrap().0.width());
        assert_eq!(std::collections::HashSet::<_>::from_iter(labels).len(), 1, "{analysed}");
    }
}

#[test]
fn what_scripts_read_is_the_same_in_every_language() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("scen"), "version 1\n0 m 5 5 1 1 0 0 2\n").unwrap();
    let forms = ["steps", "cost", "route", "order", "trace", "moves", "distances", "grid"];
    let others = ["analyze - --json", "solve - --scen scen", "convert - - --format csv"];
    for args in
        forms.map(|it| format!("solve - --print {it}")).into_iter().chain(others.map(Into::into))
    {
        let out = |language| run_in(&folder, &format!("{args} --lang {language}"), TWO_LANES).out;
        assert!(!out("en").is_empty() && CHINESE.map(out) == [out("en"), out("en")], "{args}");
    }
    let codes = |language| {
        let out = check(&format!("--json --lang {language}"), "9").out;
        let mut json: serde_json::Value = serde_json::from_str(&out).unwrap();
        assert_eq!(json["explanation"].take().to_string().is_ascii(), language == "en");
        json["hints"].take();
        json
    };
    assert_eq!(CHINESE.map(codes), [codes("en"), codes("en")]);
}
