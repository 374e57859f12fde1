//! What each command does.

use eframe::egui::{Vec2, ViewportCommand};

use super::{Command, clipboard, has_layers};
use crate::app::dialogs::{
    Booklet, Export, ExportMaze, Gallery, Generate, GoTo, Import, NewMaze, Notes, PathPicker,
    Question, Resize, SearchGuide, Shortcuts,
};
use crate::app::files::{self, Origin, Source};
use crate::app::practice;
use crate::app::tab::Page;
use crate::app::timeline::Timeline;
use crate::app::tour::Tour;
use crate::app::workspace::Workspace;
use crate::edit::{Operation, Tool, Toolbox};
use crate::lesson::EXAMPLES;
use crate::picture::{Side, Stride, WallStyle};
use crate::search::{Description, Replay};

impl Command {
    pub fn perform(self, workspace: &mut Workspace) {
        if !self.is_enabled(workspace) {
            return;
        }
        workspace.ctx.request_repaint();
        let (settings, toolbox) = (&mut workspace.settings, &mut workspace.tab.editor.toolbox);
        let is_by_line = workspace.tab.timeline.stride() == Stride::Line;
        match self {
            Self::New => workspace.open_dialog(NewMaze::default()),
            Self::Open => workspace.open_dialog(Gallery::new(workspace)),
            Self::Browse => {
                PathPicker::open_several(workspace, say!(gallery_title), |workspace, paths| {
                    files::open_paths(workspace, &paths)
                })
            }
            Self::OpenRecent(number) => {
                if let Some(path) = settings.recent.get(number).cloned() {
                    files::open(workspace, Source::File(path));
                }
            }
            Self::OpenExample(number) => {
                _ = EXAMPLES.get(number).map(|example| files::open_example(workspace, example))
            }
            Self::Reread => {
                if let Origin::Imported { source, hints } = workspace.tab.origin.clone() {
                    workspace.open_dialog(Import::new(source, hints));
                }
            }
            Self::Save => files::save(workspace, |_| {}),
            Self::SaveAs => files::save_as(workspace, |_| {}),
            Self::ExportMaze => workspace.open_dialog(ExportMaze::new(workspace)),
            Self::ExportPicture => workspace.open_dialog(Export::new(workspace)),
            Self::ExportAs(format) => files::export_maze(workspace, format),
            Self::Booklet => workspace.open_dialog(Booklet::new(workspace)),
            Self::Quit => workspace.ctx.send_viewport_cmd(ViewportCommand::Close),

            Self::NextTab => workspace.turn_tabs(1),
            Self::PreviousTab => workspace.turn_tabs(-1),
            Self::ShowTab(id) => _ = workspace.show_tab(id),
            Self::CloseTab => Self::Close(workspace.tab.id).perform(workspace),
            Self::Close(id) => {
                let on_show = workspace.tab.id;
                if workspace.show_tab(id) {
                    files::guard(workspace, move |workspace| {
                        workspace.close_tab();
                        workspace.show_tab(on_show);
                    });
                }
            }
            Self::KeepSetup => workspace.keep_setup(),
            Self::ShowSetup => workspace.show_setup(),
            Self::RemoveSetup => workspace.set_setup(phrase!(menu_remove_setup), String::new()),

            Self::Undo => workspace.tab.editor.undo(),
            Self::Redo => workspace.tab.editor.redo(),
            Self::Cut => {
                clipboard::copy(workspace, |workspace| workspace.operate(Operation::Delete))
            }
            Self::Copy => clipboard::copy(workspace, |_| {}),
            Self::Paste => workspace.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Self::Delete => workspace.operate(Operation::Delete),
            Self::CopyAs(format) => clipboard::copy_as(workspace, format),
            Self::CopyPicture => clipboard::copy_picture(workspace),
            Self::CopyLink => files::copy_link(workspace),
            Self::SelectAll => {
                toolbox.tool = Tool::Select;
                workspace.tab.editor.select_all();
            }
            Self::Deselect => workspace.tab.editor.deselect(),
            Self::Crop => workspace.operate(Operation::Crop),
            Self::Use(tool) => {
                toolbox.tool = tool;
                if tool != Tool::Select {
                    workspace.tab.editor.deselect();
                }
            }
            Self::LargerBrush => toolbox.size = (toolbox.size + 1).min(*Toolbox::SIZES.end()),
            Self::SmallerBrush => toolbox.size = (toolbox.size - 1).max(*Toolbox::SIZES.start()),
            Self::FilledBox => toolbox.filled ^= true,
            Self::MirrorLeftRight => toolbox.mirror.left_right ^= true,
            Self::MirrorTopBottom => toolbox.mirror.top_bottom ^= true,
            Self::SetToolbox(changed) => *toolbox = changed,

            Self::ZoomIn => workspace.tab.view.zoom_steps(1.0, Vec2::ZERO),
            Self::ZoomOut => workspace.tab.view.zoom_steps(-1.0, Vec2::ZERO),
            Self::Fit => workspace.tab.view.fit(),
            Self::GoTo => workspace.open_dialog(GoTo::default()),
            Self::Focus(pos) => workspace.tab.view.focus(pos),
            Self::DismissBanner => workspace.tab.banner = None,
            Self::ShowAlone(side) => {
                (settings.alone, settings.difference, workspace.tab.page) =
                    (side, false, Page::Solver)
            }
            Self::Difference => {
                (settings.difference, settings.alone, workspace.tab.page) =
                    (!settings.shows_difference(), None, Page::Solver);
            }
            Self::Pseudocode => settings.pseudocode ^= true,
            Self::ThinWalls => {
                settings.walls = WallStyle::thin_if(settings.walls == WallStyle::Blocks);
                workspace.tab.editor.release();
            }
            Self::Coordinates(coordinates) => settings.coordinates = coordinates,
            Self::Theme(theme) => settings.theme = theme,
            Self::Language(language) => workspace.choose_language(language),
            Self::SidePanel => {
                (workspace.side_panel, workspace.tab.page) =
                    (Some(!workspace.shows_side_panel()), Page::Solver)
            }
            Self::Present => {
                workspace.tab.editor.deselect();
                workspace.tab.cursor = None;
                (workspace.presenting, workspace.tab.page) = (!workspace.presenting, Page::Solver)
            }

            Self::Generate => workspace.open_dialog(Generate::new(workspace)),
            Self::Resize => workspace.open_dialog(Resize::new(workspace.tab.size())),
            Self::AddBorder => workspace.operate(Operation::AddBorder),
            Self::Invert => workspace.operate(Operation::Invert),
            Self::Clear => workspace.operate(Operation::Clear),
            Self::Turn(turn) => workspace.operate(Operation::Turn(turn)),
            Self::SwapEnds => workspace.operate(Operation::SwapEnds),
            Self::Notes => workspace.open_dialog(Notes::new(workspace.tab.editor.maze())),
            Self::RemoveWalls => {
                if let Some(walls) = workspace
                    .tab
                    .analyst
                    .current()
                    .map(|analysis| analysis.walls_to_remove().to_vec())
                {
                    workspace.operate(Operation::RemoveWalls(walls));
                }
            }
            Self::Show(page) => {
                (workspace.tab.page, workspace.presenting) = (page, false);
                workspace.tab.checker.wants_keyboard = page == Page::Check;
            }
            Self::PlayOwnProgram => workspace.play_own_program(),
            Self::StopOwnProgram => workspace.stop_own_program(),

            Self::Restart => {
                workspace.tab.page = Page::Solver;
                workspace.tab.timeline.restart();
            }
            Self::Play => workspace.tab.timeline.play_or_pause(),
            Self::Step if !is_by_line => workspace.tab.timeline.step_tick(),
            Self::StepBack if !is_by_line => workspace.tab.timeline.step_tick_back(),
            Self::Step | Self::StepLine => step_by_line(workspace, Timeline::step_line),
            Self::StepBack | Self::StepLineBack => {
                step_by_line(workspace, Timeline::step_line_back)
            }
            Self::ByLine => {
                workspace.tab.timeline.set_stride(if is_by_line {
                    Stride::Tick
                } else {
                    Stride::Line
                });
                settings.pseudocode |= !is_by_line;
            }
            Self::ToStart => workspace.tab.timeline.seek(0),
            Self::ToEnd => workspace.tab.timeline.seek(usize::MAX),
            Self::Seek(tick) => workspace.tab.timeline.seek(tick),
            Self::Speed(speed) => workspace.tab.timeline.speed = speed,
            Self::Faster => workspace.tab.timeline.faster(),
            Self::Slower => workspace.tab.timeline.slower(),
            Self::NextLayer => {
                jump(workspace, has_layers, Replay::next_layer, say!(jump_no_later_layer))
            }
            Self::PreviousLayer => {
                jump(workspace, has_layers, Replay::previous_layer, say!(jump_no_earlier_layer))
            }
            Self::NextDeadEnd => jump(
                workspace,
                Description::is_recursive,
                Replay::next_dead_end,
                say!(jump_no_dead_end),
            ),
            Self::FirstDifference => workspace.with_records(|workspace| {
                let [left, right] = Side::BOTH.map(|side| workspace.tab.solver.replay(side));
                match left.zip(right).and_then(|(left, right)| left.first_difference(right)) {
                    Some(tick) => workspace.tab.timeline.seek(tick),
                    None => workspace.say(say!(jump_no_difference)),
                }
            }),
            Self::ToPointed => match workspace.tab.pointed() {
                Some(pos) => workspace.seek_visit(workspace.side_in_use(), pos),
                None => workspace.open_dialog(GoTo::default()),
            },
            Self::CopyListing(listing, side) => listing.copy(workspace, side),
            Self::CopyResult(finding, side) => {
                clipboard::copy_finding(workspace, finding, side);
            }

            Self::Practise(exercise) => practice::begin(workspace, exercise),
            Self::Ask(request) => practice::perform(workspace, request),

            Self::Guide => workspace
                .open_dialog(SearchGuide(workspace.settings.algorithms[workspace.side_in_use()])),
            Self::Tour => {
                workspace.tab.page = Page::Solver;
                workspace.tour = Some(Tour::new(workspace));
            }
            Self::Shortcuts => workspace.open_dialog(Shortcuts),
            Self::About => workspace.open_dialog(Question::new(
                concat!("Mazewright ", env!("CARGO_PKG_VERSION")),
                [say!(about.purpose), say!(about.licence), say!(about.command_line)].join("\n\n"),
            )),
        }
    }
}

fn step_by_line(workspace: &mut Workspace, step: fn(&mut Timeline, &[&Replay])) {
    workspace.with_records(move |workspace| {
        let replays = workspace.tab.solver.replays(workspace.settings.sides()).unwrap_or_default();
        step(&mut workspace.tab.timeline, &replays);
    });
}

/// Goes to the tick that `find` gives for the first search on show that `suits`.
fn jump(
    workspace: &mut Workspace,
    suits: fn(&Description) -> bool,
    find: fn(&Replay, usize) -> Option<usize>,
    or_say: &'static str,
) {
    workspace.with_records(move |workspace| {
        let replays = workspace.tab.solver.replays(workspace.settings.sides()).unwrap_or_default();
        let replay = replays.into_iter().find(|replay| suits(replay.run().description()));
        match replay.and_then(|replay| find(replay, workspace.tab.timeline.tick())) {
            Some(tick) => workspace.tab.timeline.seek(tick),
            None => workspace.say(or_say),
        }
    });
}
