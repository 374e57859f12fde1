//! What the student is told during practice, and can ask for. It takes the place of the timeline.

use eframe::egui::{Align, Align2, Label, Layout, Rect, Ui, UiBuilder, vec2};

use super::strip;
use crate::app::commands::Command;
use crate::app::look::{Line, Skin, bold, button, checkbox, color, link};
use crate::app::practice::{self, Practice, Request};
use crate::app::workspace::Workspace;
use crate::lesson::Exercise;

const CONTROLS: f32 = 44.0;
/// Narrower than this, the message may need two lines and the lesser controls give way.
const WIDE: f32 = 800.0;

/// Shows the bar at the foot of `room`, and gives its height.
pub fn show(
    ui: &mut Ui,
    room: Rect,
    round: &Practice,
    workspace: &Workspace,
    chosen: &mut Vec<Command>,
) -> f32 {
    let (skin, is_wide) = (Skin::of(ui), room.width() >= WIDE);
    let size = if workspace.presenting { (room.width() / 56.0).clamp(15.0, 32.0) } else { 15.0 };
    let message = practice::message(workspace, round);
    let (ink, margin) = (color(message.tone.color(skin.palette)), vec2(16.0, 4.0));
    let text = ui.painter().layout(message.text, bold(size), ink, room.width() - 2.0 * margin.x);
    // The usual lines are kept free, so that the maze seldom moves between messages.
    let height = text.size().y.max(if is_wide { 1.0 } else { 2.0 } * size * 1.3);
    let card = room.with_min_y(room.bottom() - (CONTROLS + 16.0 + height).round());
    skin.paint_card(ui, card);
    let inner = card.shrink2(margin);
    let (words, controls) = inner.split_top_bottom_at_y(inner.bottom() - CONTROLS);
    let place = UiBuilder::new()
        .max_rect(words.with_min_y(words.top() + 8.0))
        .layout(Layout::top_down(Align::Min));
    ui.new_child(place).add(Label::new(text));

    let mut ask =
        |is_asked: bool, request| chosen.extend(is_asked.then_some(Command::Ask(request)));
    let left = &mut strip(ui, controls, Align::Min);
    left.add_enabled_ui(!practice::is_over(workspace, round), |ui| match round {
        Practice::Predict(_) => {
            ask(button(ui, say!(practice_hint), say!(practice_hint.tip)).clicked(), Request::Hint);
            ask(button(ui, say!(practice_skip), say!(practice_skip.tip)).clicked(), Request::Skip);
        }
        Practice::Walk(_) => {
            ask(
                button(ui, say!(practice_give_up), say!(practice_give_up.tip)).clicked(),
                Request::Skip,
            );
        }
    });
    ask(button(left, say!(practice_again), say!(practice_again.tip)).clicked(), Request::Restart);
    let tip = say!(practice_another.tip);
    ask(button(left, say!(practice_another), tip).clicked(), Request::AnotherMaze);
    if let Practice::Predict(round) = round
        && let Some(store) = round.search().algorithm.description().frontier.name()
        && is_wide
    {
        let mut shows = round.shows_list;
        left.add_space(8.0);
        checkbox(left, &say!(practice_list, frontier = store), say!(practice_list.tip), &mut shows);
        ask(shows != round.shows_list, Request::ShowList(shows));
    }

    let right = &mut strip(ui, controls, Align::Max);
    let leave = link(
        right,
        say!(practice_leave),
        say!(practice_leave.name),
        say!(practice_leave.tip),
        skin.accent,
    );
    ask(leave.clicked(), Request::Leave);
    let (other, label) = match round.exercise() {
        Exercise::Predict => (Exercise::Walk, say!(practice_to_walk)),
        Exercise::Walk => (Exercise::Predict, say!(practice_to_predict)),
    };
    let command = Command::Practise(other);
    if is_wide && link(right, label, label, &command.tip(ui.ctx()), skin.faint).clicked() {
        chosen.push(command);
    }
    let end = right.cursor().right_center() - vec2(10.0, 0.0);
    let score = Line::within(
        ui,
        practice::score(round),
        bold(14.0),
        skin.ink,
        end.x - left.cursor().left(),
    );
    score.show(ui, Align2::RIGHT_CENTER, end);
    card.height()
}
