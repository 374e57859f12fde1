//! What the student is told during practice, and can ask for. It takes the place of the timeline.

use eframe::egui::{Align, Align2, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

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
    let lines = if is_wide { 1.0 } else { 2.0 };
    let card = room.with_min_y(room.bottom() - (CONTROLS + 16.0 + lines * size * 1.3).round());
    skin.paint_card(ui, card);
    let inner = card.shrink2(vec2(16.0, 4.0));
    let (words, controls) = inner.split_top_bottom_at_y(inner.bottom() - CONTROLS);

    let message = practice::message(workspace, round);
    let text =
        RichText::new(message.text).font(bold(size)).color(color(message.tone.color(skin.palette)));
    let place = UiBuilder::new()
        .max_rect(words.with_min_y(words.top() + 8.0))
        .layout(Layout::top_down(Align::Min));
    ui.new_child(place).add(Label::new(text).wrap());

    let mut ask =
        |is_asked: bool, request| chosen.extend(is_asked.then_some(Command::Ask(request)));
    let left = &mut strip(ui, controls, Align::Min);
    left.add_enabled_ui(!practice::is_over(workspace, round), |ui| match round {
        Practice::Predict(_) => {
            ask(button(ui, "Hint", "Say where to look (H)").clicked(), Request::Hint);
            ask(button(ui, "Skip", "Show the next cell (S or PageDown)").clicked(), Request::Skip);
        }
        Practice::Walk(_) => {
            ask(
                button(ui, "Give up", "Stop here, and see BFS and DFS (S)").clicked(),
                Request::Skip,
            );
        }
    });
    ask(button(left, "Again", "Begin this round again (R)").clicked(), Request::Restart);
    let tip = "Go on in a new maze of the same size (G)";
    ask(button(left, "Another maze", tip).clicked(), Request::AnotherMaze);
    if let Practice::Predict(round) = round
        && let Some(store) = round.search().algorithm.description().frontier.name()
        && is_wide
    {
        let mut shows = round.shows_list;
        left.add_space(8.0);
        checkbox(
            left,
            &format!("Show the {store}"),
            "List the waiting cells in their order",
            &mut shows,
        );
        ask(shows != round.shows_list, Request::ShowList(shows));
    }

    let right = &mut strip(ui, controls, Align::Max);
    let leave =
        link(right, "Leave", "Leave the practice", "Show the results again (Esc)", skin.accent);
    ask(leave.clicked(), Request::Leave);
    let (other, label) = match round.exercise() {
        Exercise::Predict => (Exercise::Walk, "Walk it yourself"),
        Exercise::Walk => (Exercise::Predict, "Predict a search"),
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
