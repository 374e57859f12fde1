//! Every screen, in a small window and a large one.

use std::collections::BTreeSet;

use eframe::egui::accesskit::Action;
use eframe::egui::{Key, Modifiers, Rect, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::Window;

const SCREENS: [(Modifiers, Key); 12] = [
    (Modifiers::NONE, Key::Num3),
    (Modifiers::NONE, Key::A),
    (Modifiers::NONE, Key::G),
    (Modifiers::NONE, Key::F1),
    (Modifiers::NONE, Key::F2),
    (Modifiers::COMMAND, Key::N),
    (Modifiers::COMMAND, Key::O),
    (Modifiers::COMMAND, Key::S),
    (Modifiers::COMMAND, Key::E),
    (Modifiers::COMMAND, Key::B),
    (Modifiers::COMMAND, Key::R),
    (Modifiers::COMMAND, Key::G),
];

#[test]
fn every_control_has_a_name_and_lies_within_the_width_of_the_window() {
    for size in [vec2(1024.0, 640.0), vec2(1920.0, 1080.0), vec2(683.0, 427.0)] {
        let mut window = Window::first_launch();
        window.resize(size);
        for (modifiers, key) in SCREENS {
            window.chord(modifiers, key);
            let nodes = window.harness.root().children_recursive();
            for node in
                nodes.filter(|node| node.accesskit_node().data().supports_action(Action::Focus))
            {
                let name = node.accesskit_node().label().unwrap_or_default();
                assert!(
                    !name.is_empty()
                        || node.accesskit_node().role() == eframe::egui::Role::ScrollBar,
                    "{key:?}: {node:?}"
                );
                let span = Rect::from_x_y_ranges(0.0..=size.x, node.rect().y_range());
                assert!(span.contains_rect(node.rect()), "{name} on {key:?} at {size}");
            }
            window.key(Key::Escape);
        }
    }
}

#[test]
fn tab_reaches_the_controls() {
    let (mut window, mut reached) = (Window::first_launch(), BTreeSet::new());
    for _ in 0..90 {
        window.key(Key::Tab);
        let nodes = window.harness.root().children_recursive();
        reached.extend(
            nodes.filter(|node| node.is_focused()).filter_map(|node| node.accesskit_node().label()),
        );
    }
    for name in [
        "File",
        "Help",
        "Pencil",
        "Brush size",
        "Side by side",
        "Move order: URDL",
        "More options",
        "By line",
        "Route",
        "Play",
        "Timeline",
    ] {
        assert!(reached.contains(name), "{name} is not among {reached:?}");
    }
}

#[test]
fn a_narrow_window_stacks_the_panes() {
    let mut window = Window::first_launch();
    window.resize(vec2(600.0, 900.0));
    let [left, right] =
        ["Left maze", "Right maze"].map(|name| window.harness.get_by_label(name).rect());
    assert!(left.bottom() < right.top());
}
