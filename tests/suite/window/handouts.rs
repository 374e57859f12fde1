use std::fs;

use eframe::egui::Key;

use super::driver::Window;

fn exported_pages(window: &mut Window, name: &str) -> usize {
    window.click("Export…");
    window.pick(name);
    String::from_utf8_lossy(&fs::read(window.path(name)).unwrap()).matches("/MediaBox").count()
}

#[test]
fn slides_are_exported_for_the_chosen_ticks() {
    let mut window = Window::on("S.. .#. ..T");
    window.ctrl(Key::E);
    window.click("Slides");
    window.expect("Export slides");
    window.expect("Page 1 of 9");
    window.fill("First tick", "2");
    window.fill("Last tick", "5");
    window.fill("Page to preview", "3");
    window.expect("Page 3 of 4");
    assert_eq!(exported_pages(&mut window, "slides.pdf"), 4);
}

#[test]
fn an_exam_takes_the_teachers_question() {
    let mut window = Window::on("S.. .#. ..T");
    window.ctrl(Key::E);
    window.click("Exam");
    window.expect("Page 1 of 2");
    window.click("Sheet");
    window.expect("Page 1 of 1");
    window.fill("Question", &"Why? ".repeat(400));
    window.expect("Page 1 of 2");
    assert_eq!(exported_pages(&mut window, "exam.pdf"), 2);
}

#[test]
fn an_exam_without_a_start_says_so() {
    let mut window = Window::on("... ..T");
    window.ctrl(Key::E);
    window.click("Exam");
    window.expect("Export an exam");
    window.expect("An exam needs a start");
}
