//! The catalogue. The build itself refuses a message that is missing.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use mazewright::maze::{Maze, Size};
use mazewright::words::{Language, list_or};
use regex::Regex;

fn text_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(_) if path.ends_with("node_modules") => String::new(),
        Ok(entries) => entries.map(|entry| text_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

/// Each text of a catalogue with its key, as `id` or `id.attribute`.
fn texts(tag: &str) -> Vec<(String, String)> {
    let opening = Regex::new(r"^(?:(\w+)|\s+(\.\w+)) =(.*)").unwrap();
    let (mut texts, mut id) = (Vec::<(String, String)>::new(), "");
    let source = fs::read_to_string(format!("assets/words/{tag}.ftl")).unwrap();
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if let Some(found) = opening.captures(line) {
            id = found.get(1).map_or(id, |it| it.as_str());
            let attribute = found.get(2).map_or("", |it| it.as_str());
            texts.push((format!("{id}{attribute}"), found[3].to_owned()));
        } else if let Some((_, text)) = texts.last_mut() {
            *text += line;
        }
    }
    texts.retain(|(_, text)| !text.trim().is_empty());
    texts
}

fn captured<'a>(pattern: &str, text: &'a str) -> BTreeSet<&'a str> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|it| it.extract::<1>().1[0]).collect()
}

#[test]
fn every_message_is_used() {
    let code = ["src", "web"].map(|folder| text_in(Path::new(folder))).concat();
    let english = text_in(Path::new("assets/words/en.ftl"));
    let mut used = captured(r#"\b(?:say!\(|phrase!\(|say\(")\s*([\w.]+)"#, &code);
    used.extend(captured(r"\{ ([\w.]+) \}", &english));
    let mut unused = texts("en");
    unused.retain(|(key, _)| !used.contains(key.as_str()));
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn a_translation_shows_every_variable_that_english_shows() {
    let shown = |text| captured(r"\$(\w+)\)? \}", text);
    let english = texts("en");
    let translations: Vec<_> = Language::all().skip(1).map(|it| (it, texts(it.tag()))).collect();
    for (language, translation) in &translations {
        for (key, text) in &english {
            let (_, translated) = translation.iter().find(|(other, _)| other == key).unwrap();
            assert!(shown(text).is_subset(&shown(translated)), "{language} {key}: {translated}");
        }
    }
}

#[test]
fn a_locale_gets_the_script_of_its_region() {
    for (tag, locales) in [
        (Some("zh-Hans"), "zh zh-CN zh_CN.UTF-8 zh-SG zh-Hans-HK ZH-hans"),
        (Some("zh-Hant"), "zh-TW zh_HK.Big5 zh-MO zh-Hant zh-Hant-CN"),
        (Some("en"), "en en-GB C.UTF-8 POSIX"),
        (None, "de-DE zhx cs eng"),
    ] {
        for locale in locales.split(' ') {
            assert_eq!(Language::for_locale(locale).map(Language::tag), tag, "{locale}");
        }
    }
}

#[test]
fn one_error_reads_in_each_language() {
    let error = "S.T #".parse::<Maze>().unwrap_err();
    let said: BTreeSet<_> = Language::all().map(|it| it.during(|| error.to_string())).collect();
    assert_eq!(said.len(), Language::all().count());
    assert_eq!(error.to_string(), "this row has 1 cell, but the others have 3");
}

#[test]
fn plurals_and_lists_follow_the_language() {
    let said = || [Size::new(1, 2).unwrap().to_string(), list_or(["a", "b", "c"])];
    assert_eq!(said(), ["1 row × 2 columns", "a, b or c"]);
    assert_eq!("zh-Hant".parse::<Language>().unwrap().during(said), ["1 列 × 2 欄", "a、b 或 c"]);
}
