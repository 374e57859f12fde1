use std::sync::Arc;

use eframe::egui::{
    self, Color32, ColorImage, Context, CornerRadius, FontData, FontDefinitions, FontFamily,
    FontId, Margin, Shadow, Stroke, TextStyle, Theme, Ui, vec2,
};
use image::RgbaImage;

use crate::picture::{Color, Palette, Raster, Side, font};

const BOLD: &str = "bold";

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub const fn color(Color([red, green, blue, alpha]): Color) -> Color32 {
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}

pub fn image(raster: Raster) -> ColorImage {
    let size = [raster.tiling.width(), raster.tiling.height()];
    ColorImage::new(size, raster.pixels.into_iter().map(color).collect())
}

pub fn image_of_rgba(pixels: &RgbaImage) -> ColorImage {
    ColorImage::from_rgba_unmultiplied([pixels.width() as usize, pixels.height() as usize], pixels)
}

/// The colours of one theme.
pub struct Skin {
    pub palette: &'static Palette,
    /// Behind the cards.
    pub backdrop: Color32,
    pub card: Color32,
    pub border: Color32,
    /// Sunken areas, and controls under the pointer.
    pub well: Color32,
    /// The chosen segment, lifted out of a well.
    pub raised: Color32,
    pub ink: Color32,
    pub faint: Color32,
    pub accent: Color32,
    pub accent_soft: Color32,
    pub on_accent: Color32,
    pub danger: Color32,
}

impl Skin {
    const LIGHT: Self = Self::around(&Palette::LIGHT, Color::hex(0xffffff), Color::hex(0xe1ecfd));
    const DARK: Self = Self::around(&Palette::DARK, Color::hex(0x3a4555), Color::hex(0x213554));

    /// The window shares all but two of its colours with the painter.
    const fn around(palette: &'static Palette, raised: Color, accent_soft: Color) -> Self {
        Self {
            palette,
            backdrop: color(palette.backdrop),
            card: color(palette.paper),
            border: color(palette.border),
            well: color(palette.well),
            raised: color(raised),
            ink: color(palette.ink),
            faint: color(palette.faint_ink),
            accent: color(palette.hues[0].accent),
            accent_soft: color(accent_soft),
            on_accent: color(palette.ink_on_accent),
            danger: color(palette.wrong),
        }
    }

    pub fn in_use(ctx: &Context) -> &'static Self {
        if ctx.theme() == Theme::Dark { &Self::DARK } else { &Self::LIGHT }
    }

    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &Self::DARK } else { &Self::LIGHT }
    }

    pub fn side(&self, side: Side) -> Color32 {
        color(self.palette.hues[side].accent)
    }

    pub fn outline(&self) -> Stroke {
        Stroke::new(1.0, self.border)
    }

    pub fn paint_card(&self, ui: &Ui, rect: egui::Rect) {
        ui.painter().rect(rect, 10, self.card, self.outline(), egui::StrokeKind::Inside);
    }

    fn dress(&self, style: &mut egui::Style) {
        style.text_styles = [
            (TextStyle::Small, regular(11.5)),
            (TextStyle::Body, regular(13.0)),
            (TextStyle::Button, regular(13.0)),
            (TextStyle::Heading, bold(16.0)),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 6.0);
        spacing.button_padding = vec2(10.0, 5.0);
        spacing.interact_size = vec2(52.0, 26.0);
        spacing.menu_margin = Margin::same(6);
        spacing.tooltip_width = 320.0;
        spacing.slider_rail_height = 5.0;
        spacing.scroll.dormant_handle_opacity = 0.35;
        spacing.scroll.floating_width = 4.0;

        let visuals = &mut style.visuals;
        let shade = Color32::from_black_alpha(if visuals.dark_mode { 110 } else { 30 });
        visuals.popup_shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: shade };
        (visuals.panel_fill, visuals.window_fill) = (self.card, self.card);
        (visuals.extreme_bg_color, visuals.text_edit_bg_color) = (self.well, Some(self.card));
        visuals.window_stroke = self.outline();
        visuals.menu_corner_radius = CornerRadius::same(9);
        visuals.weak_text_color = Some(self.faint);
        visuals.selection.bg_fill = self.accent_soft;
        visuals.selection.stroke = Stroke::new(1.5, self.accent);
        visuals.text_cursor.stroke = Stroke::new(1.5, self.accent);
        visuals.handle_shape = egui::style::HandleShape::Circle;
        let widgets = &mut visuals.widgets;
        for (state, fill) in [
            (&mut widgets.noninteractive, self.card),
            (&mut widgets.inactive, self.card),
            (&mut widgets.hovered, self.well),
            (&mut widgets.active, self.accent_soft),
            (&mut widgets.open, self.well),
        ] {
            (state.weak_bg_fill, state.bg_fill) = (fill, self.border);
            (state.bg_stroke, state.fg_stroke) = (self.outline(), Stroke::new(1.0, self.ink));
            (state.corner_radius, state.expansion) = (CornerRadius::same(6), 0.0);
        }
        widgets.active.bg_stroke = Stroke::new(1.5, self.accent);
    }
}

/// Gives `ctx` our fonts and both themes.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, family, data) in [
        ("Inter", FontFamily::Proportional, font::REGULAR),
        ("Inter SemiBold", FontFamily::Name(BOLD.into()), font::SEMI_BOLD),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(data)));
        fonts.families.insert(family, [&[name.to_owned()], fallbacks.as_slice()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(Theme::Light, |style| Skin::LIGHT.dress(style));
    ctx.style_mut_of(Theme::Dark, |style| Skin::DARK.dress(style));
    // Ctrl with plus and minus zooms the maze, not the controls.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
}
