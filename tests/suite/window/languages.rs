//! The window in each language.

use eframe::egui::Key;
use mazewright::app::Host;
use mazewright::words::Language;

use super::driver::Window;

fn language(tag: &str) -> Language {
    tag.parse().unwrap()
}

fn with_fonts(system: &str) -> Host {
    Host { system_language: language(system), can_draw: Some(|_| true), ..Host::default() }
}

fn has_chinese(window: &Window) -> bool {
    window.texts().concat().contains(|symbol| ('一'..='龥').contains(&symbol))
}

#[test]
fn the_window_follows_the_system_until_a_language_is_chosen() {
    let mut window = Window::hosted(with_fonts("zh_TW.UTF-8"), None);
    window.click("語言");
    window.click("简体中文");
    window.click("语言");
    window.click("English");
    assert!(!has_chinese(&window), "{:?}", window.texts());
    window.click("Language");
    window.click("Same as the System");
    window.expect("語言");
}

#[test]
fn a_saved_choice_outranks_the_system_and_the_flag_outranks_both() {
    let saved = Some(r#"(language: Some("zh-Hant"), pseudocode: true)"#);
    Window::hosted(with_fonts("zh-CN"), saved).expect("語言");
    let flagged = Host { named_language: Some(language("en")), ..with_fonts("zh-CN") };
    assert!(!has_chinese(&Window::hosted(flagged, saved)));
}

#[test]
fn a_saved_language_that_is_gone_leaves_the_other_settings() {
    let saved = Some(r#"(language: Some("tlh"), algorithms: (dijkstra, dfs))"#);
    Window::hosted(with_fonts("en"), saved).expect("Dijkstra");
}

#[test]
fn with_no_font_the_window_says_so_in_english() {
    let mut window = Window::hosted(Host { can_draw: None, ..with_fonts("zh-CN") }, None);
    window.expect("No font for Simplified Chinese");
    assert!(!has_chinese(&window));
    window.key(eframe::egui::Key::Escape);
    window.click("Language");
    assert!(!has_chinese(&window));
    window.click("Traditional Chinese");
    window.expect("No font for Traditional Chinese");
}

#[test]
fn a_verdict_on_show_follows_a_change_of_language() {
    let mut window = Window::hosted(with_fonts("en"), None);
    window.ctrl(Key::K);
    window.paste("999");
    window.expect("The answer says 999 steps");
    window.click("Language");
    window.click("繁體中文");
    window.expect("答案說步數為 999");
}

#[test]
fn an_example_follows_a_change_of_language() {
    let mut window = Window::hosted(with_fonts("zh-CN"), None);
    window.expect("岔路与环路");
    window.ctrl(Key::O);
    window.click("打开“密室”");
    window.expect("试着擦掉密室的一格墙");
    window.click("语言");
    window.click("English");
    window.expect("Erase one wall of the room");
    assert!(!has_chinese(&window), "{:?}", window.texts());
}
