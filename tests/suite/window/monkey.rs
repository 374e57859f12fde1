use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Role, TouchPhase, pos2,
    vec2,
};
use egui_kittest::kittest::NodeT;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::driver::{Window, button_event, key_event};
use crate::support::{Random, seeded};

const EVENTS: usize = 2500;
/// The monkey leaves these dialogs at once: they write files or give up the history.
const OUT_OF_BOUNDS: [&str; 7] = [
    "Type a path",
    "Save your changes?",
    "Open a maze",
    "New maze",
    "How to read",
    "Export a",
    "Generate a maze",
];

fn act(window: &mut Window, random: &mut Random) {
    let room = window.harness.ctx.content_rect().size();
    let at = pos2(random.random_range(0.0..room.x), random.random_range(0.0..room.y));
    let button = *[
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Secondary,
        PointerButton::Middle,
    ]
    .choose(random)
    .unwrap();
    let modifiers = *[Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND]
        .choose(random)
        .unwrap();
    match random.random_range(0..100) {
        0..8 => window.frame([Event::PointerMoved(at)]),
        8..14 => window
            .frame([true, false].map(|pressed| key_event(Key::Escape, Modifiers::NONE, pressed))),
        14..28 => {
            let from = pos2(at.x / 2.0 + 70.0, room.y / 2.0);
            window.frame([
                button_event(from, button, true),
                Event::PointerMoved(at),
                button_event(at, button, false),
            ]);
        }
        28..35 => {
            window.frame([Event::PointerMoved(at), button_event(at, button, random.random())])
        }
        35..65 => {
            let keys = Key::ALL
                .iter()
                .filter(|key| key.name().len() == 1 || random.random_bool(0.6))
                .collect::<Vec<_>>();
            let key = **keys.choose(random).unwrap();
            // Saving would make it safe for an example to take the maze's place.
            if key != Key::S {
                window.frame([
                    Event::ModifiersChanged(modifiers),
                    key_event(key, modifiers, true),
                    key_event(key, modifiers, false),
                ]);
            }
        }
        65..88 => {
            let nodes = window.harness.root().children_recursive().filter(|node| {
                let (role, name) = (
                    node.accesskit_node().role(),
                    node.accesskit_node().label().unwrap_or_default(),
                );
                !name.is_empty() && role != Role::Label
            });
            let middles: Vec<_> = nodes.map(|node| node.rect().center()).collect();
            let at = *middles.choose(random).unwrap();
            window.frame([Event::PointerMoved(at), button_event(at, PointerButton::Primary, true)]);
            window.frame([button_event(at, PointerButton::Primary, false)]);
        }
        88..93 => {
            let (delta, source) =
                (vec2(0.0, random.random_range(-4..=4) as f32), MouseWheelSource::Wheel);
            window.frame([Event::MouseWheel {
                unit: MouseWheelUnit::Line,
                delta,
                phase: TouchPhase::Move,
                source,
                modifiers,
            }]);
        }
        93..99 => {
            let events = [
                Event::Copy,
                Event::Cut,
                Event::Text("2".into()),
                Event::PointerGone,
                Event::WindowFocused(random.random()),
            ];
            window.frame([events.choose(random).unwrap().clone()]);
        }
        _ => {
            _ = window.harness.set_size(vec2(
                random.random_range(500.0..1500.0),
                random.random_range(320.0..900.0),
            ))
        }
    }
}

#[test]
fn a_monkey_causes_no_panic_and_all_that_it_did_can_be_undone() {
    for seed in 0..4 {
        let (mut window, random) = (Window::first_launch(), &mut seeded(seed));
        let first = window.maze().clone();
        // With a history, the maze keeps its tab when practice goes on in another.
        window.drag(&[[1, 1]]);
        window.ctrl(Key::Z);
        let mut edits = 0;
        for _ in 0..EVENTS {
            let before = window.maze().clone();
            act(&mut window, random);
            if window.maze().title.starts_with("Backtracker") {
                window.ctrl(Key::W);
            }
            edits += usize::from(*window.maze() != before);
            let mut escapes = 0;
            while window.texts().iter().any(|text| {
                text == "Examples" || OUT_OF_BOUNDS.iter().any(|title| text.starts_with(title))
            }) {
                window.key(Key::Escape);
                escapes += 1;
                assert!(escapes < 6, "Esc does not leave {:#?}", window.texts());
            }
        }
        assert!(edits > 20, "seed {seed} made only {edits} edits");
        window.send([Event::PointerGone]);
        (0..4).for_each(|_| window.key(Key::Escape));
        for _ in 0..EVENTS {
            if !window.is_unsaved() {
                break;
            }
            window
                .frame([true, false].map(|pressed| key_event(Key::Z, Modifiers::COMMAND, pressed)));
        }
        assert_eq!(*window.maze(), first, "seed {seed}");
    }
}
