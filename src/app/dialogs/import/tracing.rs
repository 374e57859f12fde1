//! A picture with its reading drawn over it, and handles to mend that by.

use std::sync::{Arc, OnceLock};

use eframe::egui::{
    Color32, ColorImage, CursorIcon, EventFilter, Key, Mesh, Pos2, Rect, Response, Role, Sense,
    Shape, Stroke, StrokeKind, TextureFilter, TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};
use image::RgbaImage;

use super::attempt::Preview;
use crate::app::canvas::paint_end;
use crate::app::look::{Skin, image_of_rgba, respond};
use crate::file::{Hints, Overlay, Quad};
use crate::maze::{End, Maze, Pos};
use crate::words::Phrase;

/// The longest side of the copy that is shown.
const LONGEST: u32 = 1600;
/// Past this many cells they are too small to see, and only the outline is drawn.
const MOST_CELLS: usize = 90_000;
/// These lie on the picture, so they do not follow the theme.
const TRACE: Color32 = Color32::from_rgb(0, 150, 255);
const UNCLEAR: Color32 = Color32::from_rgb(255, 120, 0);
const CORNERS: [Phrase; 4] = [
    phrase!(import_corner.top_left),
    phrase!(import_corner.top_right),
    phrase!(import_corner.bottom_right),
    phrase!(import_corner.bottom_left),
];

pub struct Tracing {
    pixels: Arc<ColorImage>,
    texture: OnceLock<TextureHandle>,
    /// Of the picture itself, which corners are counted in.
    size: Vec2,
}

/// Where the picture lies on the screen.
#[derive(Clone, Copy)]
struct Placement {
    rect: Rect,
    scale: f32,
}

impl Placement {
    fn screen_from_picture(self, [x, y]: [f32; 2]) -> Pos2 {
        self.rect.min + vec2(x, y) * self.scale
    }

    fn picture_from_screen(self, pos: Pos2) -> [f32; 2] {
        ((self.rect.clamp(pos) - self.rect.min) / self.scale).into()
    }
}

impl Tracing {
    pub fn new(picture: &RgbaImage) -> Self {
        let (width, height) = picture.dimensions();
        let step = width.max(height).div_ceil(LONGEST);
        let mut copy =
            image::imageops::thumbnail(picture, width.div_ceil(step), height.div_ceil(step));
        // The reader takes what is clear for white.
        for pixel in copy.pixels_mut() {
            *pixel = image::Rgba(
                Color32::WHITE
                    .blend(Color32::from_rgba_unmultiplied(pixel[0], pixel[1], pixel[2], pixel[3]))
                    .to_array(),
            );
        }
        Self {
            pixels: image_of_rgba(&copy).into(),
            texture: OnceLock::new(),
            size: vec2(width as f32, height as f32),
        }
    }

    /// Where the handles are: where they were put, or around the reading, or around the picture.
    pub fn corners(&self, overlay: Option<&Overlay>, hints: &Hints) -> [[i32; 2]; 4] {
        let quad =
            overlay.map_or(Quad::upright([0.0; 2], self.size.into()), |overlay| overlay.corners);
        hints.corners.unwrap_or(quad.0.map(|corner| corner.map(|at| at.round() as i32)))
    }

    /// Gives a line of advice.
    pub fn ui(
        &self,
        ui: &mut Ui,
        room: Rect,
        preview: Option<&Preview>,
        hints: &mut Hints,
    ) -> &'static str {
        let scale = (room.shrink(6.0).size() / self.size).min_elem().max(f32::EPSILON);
        let place =
            Placement { rect: Rect::from_center_size(room.center(), self.size * scale), scale };
        self.paint(ui, place.rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)));
        let response = ui.interact(place.rect, ui.scope_id().with("picture"), Sense::CLICK);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, say!(import_view_picture.name)));
        if let Some(pos) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            (hints.wall_color, hints.invert) = (Some(self.color_near(place, pos)), false);
        }
        response.on_hover_cursor(CursorIcon::Crosshair);
        let overlay = preview.and_then(|preview| preview.reading.survey.overlay.as_ref());
        let mut corners = self.corners(overlay, hints);
        let handles = [0, 1, 2, 3].map(|number| handle(ui, place, number, &mut corners[number]));
        let quad = Quad(corners.map(|corner| corner.map(|at| at as f32)));
        let held = handles.iter().position(Response::dragged);
        if let (Some((preview, overlay)), None) = (preview.zip(overlay), held) {
            paint_reading(ui, place, &preview.reading.maze, overlay);
        }
        let points = quad.0.map(|corner| place.screen_from_picture(corner));
        ui.painter().add(Shape::closed_line(points.into(), (1.0, TRACE)));
        for (point, handle) in points.into_iter().zip(&handles) {
            let radius = if handle.hovered() || handle.dragged() { 8.0 } else { 6.5 };
            ui.painter().circle(point, radius, Color32::from_white_alpha(150), (2.5, TRACE));
        }
        if let Some(held) = held {
            self.paint_loupe(ui, room, place, points[held]);
        } else if corners != self.corners(overlay, hints) && quad.is_convex() {
            (hints.corners, hints.pixels) = (Some(corners), false);
        }
        say!(import_advice.picture)
    }

    fn paint(&self, ui: &Ui, rect: Rect, part: Rect) {
        let options =
            TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };
        let options = options.with_mipmap_mode(Some(TextureFilter::Linear));
        let texture = self
            .texture
            .get_or_init(|| ui.ctx().load_texture("import", self.pixels.clone(), options));
        ui.painter().image(texture.id(), rect, part, Color32::WHITE);
    }

    /// What lies around `point`, enlarged, in the corner of `room` that is furthest from it.
    fn paint_loupe(&self, ui: &Ui, room: Rect, place: Placement, point: Pos2) {
        const SIDE: f32 = 132.0;
        const POWER: f32 = 4.0;
        let toward = room.center() - point;
        let away =
            vec2(toward.x.signum(), toward.y.signum()) * (room.size() - Vec2::splat(SIDE)) / 2.0;
        let loupe = Rect::from_center_size(room.center() + away, Vec2::splat(SIDE));
        let middle = ((point - place.rect.min) / place.rect.size()).to_pos2();
        self.paint(
            ui,
            loupe,
            Rect::from_center_size(middle, Vec2::splat(SIDE / POWER) / place.rect.size()),
        );
        ui.painter().hline(loupe.x_range(), loupe.center().y, (1.0, TRACE));
        ui.painter().vline(loupe.center().x, loupe.y_range(), (1.0, TRACE));
        ui.painter().rect_stroke(loupe, 0, (2.0, TRACE), StrokeKind::Outside);
    }

    /// The colour that a click means. A thin line is hard to hit, so one nearby outweighs its ground.
    fn color_near(&self, place: Placement, pos: Pos2) -> [u8; 3] {
        const REACH: f32 = 5.0;
        let [width, height] = [self.pixels.width(), self.pixels.height()];
        let step = width as f32 / place.rect.width();
        let (middle, reach) = ((pos - place.rect.min) * step, REACH * step);
        let span = |at: f32, length: usize| {
            ((at - reach) as usize).min(length - 1)..=((at + reach) as usize).min(length - 1)
        };
        let color = |x: usize, y: usize| {
            let pixel = self.pixels.pixels()[y * width + x];
            [pixel.r(), pixel.g(), pixel.b()]
        };
        let distance =
            |a: [u8; 3], b: [u8; 3]| (0..3).map(|i| u32::from(a[i].abs_diff(b[i]))).sum::<u32>();
        let mut near: Vec<_> = span(middle.y, height)
            .flat_map(|y| span(middle.x, width).map(move |x| color(x, y)))
            .collect();
        near.sort_by_key(|&color| distance(color, [0; 3]));
        let (ground, hit) = (
            near[near.len() / 2],
            color((middle.x as usize).min(width - 1), (middle.y as usize).min(height - 1)),
        );
        let odd = near.iter().copied().max_by_key(|&color| distance(color, ground)).unwrap_or(hit);
        // A line has its ground on both sides, unlike the floor beside a thick wall.
        let (xs, ys) = (span(middle.x, width), span(middle.y, height));
        let around = [xs.start(), xs.end()].map(|&x| [ys.start(), ys.end()].map(|&y| color(x, y)));
        let is_line = distance(odd, ground) > 120
            && around
                .as_flattened()
                .iter()
                .all(|&corner| distance(corner, ground) < distance(corner, odd));
        if is_line { odd } else { hit }
    }
}

/// Moves `corner` with the pointer or the arrow keys. It is put down only when the pointer lets go.
fn handle(ui: &mut Ui, place: Placement, number: usize, corner: &mut [i32; 2]) -> Response {
    let at = place.screen_from_picture(corner.map(|at| at as f32));
    let id = ui.scope_id().with(("corner", number));
    let response = ui.interact(Rect::from_center_size(at, Vec2::splat(22.0)), id, Sense::drag());
    let mut to =
        response.interact_pointer_pos().filter(|_| response.dragged() || response.drag_stopped());
    if response.has_focus() {
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        let step = vec2(
            presses(Key::ArrowRight) - presses(Key::ArrowLeft),
            presses(Key::ArrowDown) - presses(Key::ArrowUp),
        );
        to = to.or((step != Vec2::ZERO).then(|| at + step * place.scale.max(2.0)));
    }
    if let Some(to) = to {
        *corner = place.picture_from_screen(to).map(|at| at.round() as i32);
    }
    let (name, tip) = (CORNERS[number].text(), say!(import_corner.tip));
    respond(ui, response.on_hover_cursor(CursorIcon::Grab), Role::Button, name, tip, None)
}

fn paint_reading(ui: &Ui, place: Placement, maze: &Maze, overlay: &Overlay) {
    const THINNEST: f32 = 2.0;
    if maze.size().cells() > MOST_CELLS {
        return;
    }
    let (project, [xs, ys]) = (overlay.corners.projection(), &overlay.cuts);
    let point = |share: [f32; 2]| place.screen_from_picture(project(share));
    let sides = [
        point([0.0, 0.5]).distance(point([1.0, 0.5])),
        point([0.5, 0.0]).distance(point([0.5, 1.0])),
    ];
    let widened = |from: f32, to: f32, side: f32| {
        let extra = (THINNEST / side - (to - from)).max(0.0) / 2.0;
        (from - extra, to + extra)
    };
    let mut mesh = Mesh::default();
    for (row, cells) in maze.rows().enumerate() {
        let ((top, bottom), mut end) = (widened(ys[row], ys[row + 1], sides[1]), 0);
        for run in cells.chunk_by(|one, other| one.is_wall() == other.is_wall()) {
            end += run.len();
            if run[0].is_wall() {
                let ((left, right), first) =
                    (widened(xs[end - run.len()], xs[end], sides[0]), mesh.vertices.len() as u32);
                for corner in Quad::upright([left, top], [right, bottom]).0 {
                    mesh.colored_vertex(point(corner), TRACE.gamma_multiply(0.62));
                }
                mesh.add_triangle(first, first + 1, first + 2);
                mesh.add_triangle(first, first + 2, first + 3);
            }
        }
    }
    ui.painter().add(mesh);
    let middle =
        |Pos { row, col }| point([(xs[col] + xs[col + 1]) / 2.0, (ys[row] + ys[row + 1]) / 2.0]);
    let radius = (sides[0] / overlay.grid.cols() as f32 * 0.36).clamp(4.0, 12.0);
    for &pos in &overlay.unclear {
        ui.painter().circle_stroke(middle(pos), radius + 2.0, Stroke::new(2.0, UNCLEAR));
    }
    for end in End::BOTH {
        maze.ends(end)
            .for_each(|pos| paint_end(ui.painter(), middle(pos), radius, end, Skin::of(ui)));
    }
}
