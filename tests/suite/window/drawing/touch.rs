//! Fingers on a screen. The first one also acts as the pointer.

use eframe::egui::{Event, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use crate::window::driver::{Window, button_event};

fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}

#[test]
fn two_fingers_pan_and_zoom_and_draw_nothing() {
    let mut window = Window::on(&["........."; 9].join(" "));
    let place = |window: &Window| [[4, 4], [4, 5]].map(|cell| window.middle("Left maze", cell));
    let [left, right] = place(&window);
    let press = button_event(left, PointerButton::Primary, true);
    window.frame([Event::PointerMoved(left), press, finger(0, TouchPhase::Start, left)]);
    window.frame([finger(1, TouchPhase::Start, right)]);
    window.frame([]);

    let [to_left, to_right] = [left + vec2(-10.0, 30.0), right + vec2(20.0, 30.0)];
    let moves = [finger(0, TouchPhase::Move, to_left), finger(1, TouchPhase::Move, to_right)];
    window.frame(moves.into_iter().chain([Event::PointerMoved(to_left)]));
    let release = button_event(to_left, PointerButton::Primary, false);
    window.send([
        finger(1, TouchPhase::End, to_right),
        finger(0, TouchPhase::End, to_left),
        release,
    ]);

    assert!(!window.is_unsaved());
    let [now_left, now_right] = place(&window);
    assert!(
        now_left.distance(to_left) < 6.0 && now_right.distance(to_right) < 6.0,
        "{now_left} {now_right}"
    );
    window.drag(&[[4, 4]]);
    assert!(window.is_unsaved());
}
