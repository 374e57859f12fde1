use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex};

use eframe::egui::epaint::Vertex;
use eframe::egui::{
    Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2,
};

use crate::app::derived::{Derived, Outcome, Pace, SMALL_MAZE};
use crate::app::look::image;
use crate::maze::{Area, Size};
use crate::parallel;
use crate::picture::{Projection, Raster, Tiling};

const FEW_CELLS: usize = 8_000;

#[derive(Clone, PartialEq)]
pub struct Request<I> {
    pub input: I,
    pub tiling: Tiling,
}

/// A texture that follows some input. Until a new one is ready, the old one stays in its place.
pub struct Layer<I> {
    image: Derived<Request<I>, Arc<ColorImage>>,
    texture: Option<TextureHandle>,
}

impl<I> Default for Layer<I> {
    fn default() -> Self {
        Self { image: Derived::default(), texture: None }
    }
}

fn filter(tiling: Tiling) -> TextureOptions {
    if tiling.block == 1 { TextureOptions::NEAREST } else { TextureOptions::LINEAR }
}

impl<I: Clone + PartialEq + Send + 'static> Layer<I> {
    /// Works toward the texture for `input`, and says whether a new one has come.
    pub fn follow(
        &mut self,
        ctx: &Context,
        request: Request<I>,
        pace: Pace,
        draw: impl FnOnce(&I, Tiling) -> Raster + Send + 'static,
    ) -> bool {
        let work = move |request: &Request<I>, _: &_| {
            let _turn = (pace == Pace::Steady).then(take_turn);
            Ok(Arc::new(image(draw(&request.input, request.tiling))))
        };
        let arrived = self.image.follow(ctx, request, pace, work);
        if let Some(Outcome { input, value }) = self.image.last().filter(|_| arrived) {
            match &mut self.texture {
                Some(texture) => texture.set(value.clone(), filter(input.tiling)),
                None => {
                    self.texture =
                        Some(ctx.load_texture("layer", value.clone(), filter(input.tiling)))
                }
            }
        }
        arrived
    }

    /// What the texture was made for.
    pub fn shown(&self) -> Option<&Request<I>> {
        self.image.last().map(|last| &last.input)
    }

    pub fn is_current(&self) -> bool {
        self.image.current().is_some()
    }

    /// Writes over part of the texture. The patch's blocks line up with the texture's.
    pub fn patch(&mut self, patch: Raster) {
        let (Some(texture), Some(last)) = (&mut self.texture, self.image.last()) else { return };
        let (tiling, corner) = (last.input.tiling, patch.tiling.area.corner());
        let at = [corner.col - tiling.area.corner().col, corner.row - tiling.area.corner().row];
        texture.set_partial(at.map(|cells| cells / tiling.block), image(patch), filter(tiling));
    }

    pub fn paint(&self, painter: &Painter, place: impl FnOnce(Area) -> Rect, tint: Color32) {
        let (Some(texture), Some(&Request { tiling, .. })) = (&self.texture, self.shown()) else {
            return;
        };
        // The last blocks may be cut short.
        let used = |cells: usize, pixels: usize| cells as f32 / (pixels * tiling.block) as f32;
        let far = pos2(
            used(tiling.area.cols().len(), tiling.width()),
            used(tiling.area.rows().len(), tiling.height()),
        );
        painter.image(texture.id(), place(tiling.area), Rect::from_min_max(Pos2::ZERO, far), tint);
    }

    /// Paints it over the cells that `place` shows. With thin walls each cell in view is stretched
    /// by itself, which costs no more than the pixels do, since it then has at least nine.
    pub fn paint_cells(&self, painter: &Painter, place: Projection, tint: Color32) {
        if place.is_uniform() {
            return self.paint(painter, |area| place.rect(area), tint);
        }
        let (Some(texture), Some(&Request { tiling, .. })) = (&self.texture, self.shown()) else {
            return;
        };
        let (area, first) = (tiling.area.intersect(place.visible()), tiling.area.corner());
        if area.cells() == 0 {
            return;
        }
        let share = |cells: usize, pixels: usize| cells as f32 / (pixels * tiling.block) as f32;
        let across: Vec<_> = (area.cols().start..=area.cols().end)
            .map(|col| (place.corner(0, col).x, share(col - first.col, tiling.width())))
            .collect();
        let mut mesh = Mesh::with_texture(texture.id());
        mesh.reserve_triangles(2 * area.cells());
        for row in area.rows().start..=area.rows().end {
            let (y, v) = (place.corner(row, 0).y, share(row - first.row, tiling.height()));
            let vertex =
                |&(x, u): &(f32, f32)| Vertex { pos: pos2(x, y), uv: pos2(u, v), color: tint };
            mesh.vertices.extend(across.iter().map(vertex));
        }
        let stride = across.len() as u32;
        for row in 0..area.rows().len() as u32 {
            for top in row * stride..(row + 1) * stride - 1 {
                let bottom = top + stride;
                mesh.indices.extend([top, top + 1, bottom, bottom, top + 1, bottom + 1]);
            }
        }
        painter.add(mesh);
    }

    pub fn clear(&mut self) {
        self.image.clear();
        self.texture = None;
    }
}

/// Waits for one of all cores but one. A moving view redraws five textures without a pause, and
/// would otherwise leave no core for the frames themselves.
fn take_turn() -> impl Sized {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    static LANES: LazyLock<Vec<Mutex<()>>> =
        LazyLock::new(|| (1..parallel::cores().max(2)).map(|_| Mutex::default()).collect());
    LANES[NEXT.fetch_add(1, Relaxed) % LANES.len()].lock()
}

/// For work on `cells` of a maze of `size`. On a small maze all is done within the frame, so that
/// the colours never lag a stroke. On a large one each cell misses the cache, so only few are.
pub fn pace_for(cells: usize, size: Size) -> Pace {
    if size.cells() <= SMALL_MAZE || cells <= FEW_CELLS { Pace::Now } else { Pace::Steady }
}
