//! The three things that a first launch points out. Each note goes once its thing is done.

use eframe::egui::{
    Align, Align2, Area, Context, Frame, Id, Layout, Order, Popup, Rect, Shape, Stroke, Ui, vec2,
};

use super::look::{Skin, link};
use super::tab::Page;
use super::workspace::Workspace;
use crate::maze::Maze;
use crate::search::Algorithm;

const WIDTH: f32 = 250.0;
/// The length of the point of a note.
const POINT: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stop {
    Draw,
    Play,
    Choose,
}

pub struct Tour {
    stop: Stop,
    /// The maze and the searches when the stop was reached.
    maze: Maze,
    algorithms: [Algorithm; 2],
}

impl Stop {
    const ALL: [Self; 3] = [Self::Draw, Self::Play, Self::Choose];

    fn text(self) -> &'static str {
        match self {
            Self::Draw => say!(tour_stop.draw),
            Self::Play => {
                say!(tour_stop.play)
            }
            Self::Choose => {
                say!(tour_stop.choose)
            }
        }
    }

    /// Notes where the thing is in this frame. Of several, the first counts.
    pub fn lies_at(self, ui: &Ui, rect: Rect) {
        ui.data_mut(|data| _ = data.get_temp_mut_or(Id::unique(self), rect));
    }
}

impl Tour {
    pub fn new(workspace: &Workspace) -> Self {
        Self::at(Stop::Draw, workspace)
    }

    fn at(stop: Stop, workspace: &Workspace) -> Self {
        let maze = workspace.tab.editor.document().maze().clone();
        Self { stop, maze, algorithms: workspace.settings.algorithms }
    }

    fn is_done(&self, workspace: &Workspace) -> bool {
        let document = workspace.tab.editor.document();
        match self.stop {
            Stop::Draw => document.is_unsaved() && *document.maze() != self.maze,
            Stop::Play => workspace.tab.timeline.is_playing(),
            Stop::Choose => workspace.settings.algorithms != self.algorithms,
        }
    }
}

pub fn show(ctx: &Context, workspace: &mut Workspace) {
    let places = Stop::ALL.map(|stop| {
        ctx.data_mut(|data| {
            let place = data.get_temp::<Rect>(Id::unique(stop));
            data.remove::<Rect>(Id::unique(stop));
            place
        })
    });
    let Some(tour) = &workspace.tour else { return };
    let (stop, mut goes_on, mut ends) = (tour.stop, tour.is_done(workspace), false);
    let is_free = workspace.tab.page == Page::Solver
        && workspace.can_edit()
        && !workspace.has_dialog()
        && !Popup::is_any_open(ctx);
    if let Some(place) = places[stop as usize].filter(|_| is_free && !goes_on) {
        (goes_on, ends) = note(ctx, stop, place);
    }
    if goes_on || ends {
        let next = Stop::ALL.get(stop as usize + 1).filter(|_| !ends);
        workspace.tour = next.map(|&stop| Tour::at(stop, workspace));
        ctx.request_repaint();
    }
}

/// Returns whether the user asks for the next note, and whether for no more.
fn note(ctx: &Context, stop: Stop, place: Rect) -> (bool, bool) {
    let (tip, pivot, way) = match stop {
        Stop::Draw => (place.center_bottom(), Align2::LEFT_TOP, 1.0),
        Stop::Play => (place.center_top(), Align2::LEFT_BOTTOM, -1.0),
        Stop::Choose => (place.left_bottom() + vec2(40.0, 0.0), Align2::LEFT_TOP, 1.0),
    };
    let area = Area::new(Id::unique(("tour", stop))).order(Order::Middle).pivot(pivot);
    let shown = area.fixed_pos(tip + vec2(-30.0, way * POINT)).show(ctx, |ui| {
        let (skin, base) = (Skin::of(ui), tip + vec2(0.0, way * (POINT + 1.0)));
        let point = vec![tip, base - vec2(POINT, 0.0), base + vec2(POINT, 0.0)];
        ctx.layer_painter(ui.layer_id()).add(Shape::convex_polygon(
            point,
            skin.accent,
            Stroke::NONE,
        ));
        let card = Frame::popup(ui.style()).stroke(Stroke::new(2.0, skin.accent)).inner_margin(12);
        card.show(ui, |ui| {
            ui.set_width(WIDTH);
            super::look::paragraph(ui, stop.text());
            ui.allocate_ui_with_layout(
                vec2(WIDTH, 22.0),
                Layout::right_to_left(Align::Center),
                |ui| {
                    let is_last = Stop::ALL.last() == Some(&stop);
                    let label = if is_last { say!(tour_next.last) } else { say!(tour_next) };
                    let goes_on =
                        link(ui, label, say!(tour_next.name), say!(tour_next.tip), skin.accent)
                            .clicked();
                    let tip = say!(tour_end.tip);
                    let ends = !is_last
                        && link(ui, say!(tour_end), say!(tour_end), tip, skin.faint).clicked();
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        super::look::faint(
                            ui,
                            say!(tour_place, place = stop as usize + 1, count = Stop::ALL.len()),
                        );
                    });
                    (goes_on, ends)
                },
            )
        })
    });
    shown.inner.inner.inner
}
