//! Copy Link, and opening a link.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use eframe::egui::Key;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use mazewright::file::link::{self, LinkError};
use mazewright::maze::Maze;

use crate::window::driver::Window;

fn copied_link(maze: &Maze) -> String {
    let mut window = Window::on_maze(maze);
    window.menu("File > Copy Link");
    window.clipboard
}

#[test]
fn a_link_holds_the_file_that_save_writes_with_the_present_setup() {
    let mut window = Window::on("S.3 .#T");
    window.drag(&[[1, 0]]);
    window.key(Key::Num2);
    window.menu("File > Copy Link");
    assert!(window.maze().setup.is_empty());
    window.menu("Maze > Keep Setup");
    window.ctrl(Key::S);
    let saved = std::fs::read(window.path("maze.ron")).unwrap();
    assert_eq!(link::unpack(&window.clipboard), Some(Ok(saved)));
}

#[test]
fn a_pasted_link_opens_as_it_arrives_by_mail() {
    let mut maze: Maze = "S.3\n.#T".parse().unwrap();
    maze.title = "迷宫 <b> & #1".into();
    let text = copied_link(&maze);
    assert!(text.chars().all(|it| it.is_ascii_graphic() && !"<>&\"".contains(it)), "{text}");
    let (head, tail) = text.split_at(text.len() - 20);
    for pasted in [text.clone(), format!(" <{text}>.\r\n"), format!("{head}\r\n{tail}\r\n")] {
        for tool in [Key::P, Key::M] {
            let mut window = Window::on("S.... ..... ....T");
            window.key(tool);
            window.paste(&pasted);
            assert_eq!((window.grid().as_str(), &window.maze().title), ("S.3 .#T", &maze.title));
        }
    }
}

#[test]
fn a_link_that_is_cut_or_changed_never_gives_another_file() {
    let text = copied_link(&"S.3\n.#T".parse().unwrap());
    let whole = link::unpack(&text);
    for at in text.find('=').unwrap() + 1..text.len() {
        assert_eq!(link::unpack(&text[..at]), Some(Err(LinkError::Damaged)), "cut at {at}");
        let changed = link::unpack(&format!("{}A{}", &text[..at], &text[at + 1..]));
        assert!(changed == whole || changed == Some(Err(LinkError::Damaged)), "changed at {at}");
    }
}

#[test]
fn a_bad_link_gets_a_message_and_costs_nothing() {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&vec![b' '; link::MOST_BYTES + 1]).unwrap();
    let swollen = format!("page.html#maze={}", URL_SAFE_NO_PAD.encode(packer.finish().unwrap()));
    for (text, message) in [("page.html#maze=eNp1kU9", "damaged"), (&swollen, "at most 16 MB")] {
        let mut window = Window::on("S. .T");
        window.paste(text);
        window.expect("Cannot open the link");
        window.expect(message);
        assert_eq!(window.grid(), "S. .T");
    }
}

#[test]
fn a_maze_whose_notes_quote_a_link_is_itself() {
    let mut window = Window::on("S. .T");
    window.paste(r#"Maze(version:1,notes:"page.html#maze=eNp1",rows:["S#T"])"#);
    assert_eq!(window.grid(), "S#T");
}
