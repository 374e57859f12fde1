//! The window's look: colours, type, icons and controls.

mod buttons;
mod choices;
mod fields;
mod icon;
mod layers;
mod layout;
mod menu;
mod skin;
mod text;

pub use buttons::{button, fold, icon_button, link, primary_button, respond};
pub use choices::{Choice, checkbox, dropdown, number, segmented, switch};
pub use fields::{LONGEST_TEXT, field, printed_field, text_area, text_field};
pub use icon::Icon;
pub use layers::layer_switches;
pub use layout::{divider, faint, heading, paragraph, problem, progress_bar, row, stretched};
pub use menu::{MenuItem, drop_menu};
pub use skin::{Skin, bold, color, image, image_of_rgba, install, regular};
pub use text::Line;

pub use crate::picture::captions::sentence_case;
