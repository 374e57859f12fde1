use std::fs;

use regex::bytes::Regex;
use tempfile::TempDir;

use crate::support::*;

/// An empty folder in which the program runs.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The exit status and the standard error of a run with `input` on standard input.
    fn run(&self, args: &str, input: &str) -> (i32, String) {
        let mut command = mazewright();
        command.current_dir(&self.0).args(args.split_whitespace()).write_stdin(input);
        let output = command.output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    fn succeed(&self, args: &str) {
        assert_eq!(self.run(args, ""), (0, String::new()), "{args}");
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// The width of each page of a PDF, in whole points.
    fn page_widths(&self, name: &str) -> Vec<usize> {
        let (pdf, page) = (self.read(name), Regex::new(r"/MediaBox\s*\[0 0 (\d+)").unwrap());
        page.captures_iter(&pdf)
            .map(|it| str::from_utf8(&it[1]).unwrap().parse().unwrap())
            .collect()
    }

    fn files(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

#[test]
fn generate_prints_a_grid_that_solve_reads() {
    let made = run("generate --kind wilson --size 10x15 --seed 3 --loops 20", "");
    assert_eq!((made.status, made.err.as_str()), (0, ""));
    assert_eq!(made.out.lines().map(str::len).collect::<Vec<_>>(), [15; 10]);
    assert_eq!(run("solve - --print steps", made.out).status, 0);
}

#[test]
fn a_seed_that_was_picked_is_reported() {
    let made = run("generate", "");
    let seed = made.err.split_whitespace().next_back().unwrap();
    assert_eq!(run(&format!("generate --seed {seed}"), "").out, made.out);
}

#[test]
fn a_set_counts_its_seeds_up_and_grows() {
    let set = run("generate --count 3 --seed 5 --size 5x21 --up-to 14x9", "").out;
    let singles = ["5 --size 5x21", "6 --size 9x15", "7 --size 14x9"]
        .map(|args| run(&format!("generate --seed {args}"), "").out);
    assert_eq!(set, singles.join("\n"));
}

#[test]
fn numbered_files_are_written_over_only_on_request() {
    let desk = Desk::new();
    desk.succeed("generate --seed 9 -o set.v1-10.txt");
    let (status, err) = desk.run("generate --count 10 --seed 1 -o set.v1.txt", "");
    assert!(status == 2 && err.contains("set.v1-10.txt exists"), "{err}");
    assert_eq!(desk.files(), 1);
    desk.succeed("generate --count 10 --seed 1 -o set.v1.txt --replace");
    assert_eq!(desk.files(), 10);
    assert_eq!(desk.read("set.v1-02.txt"), run("generate --seed 2", "").out.into_bytes());
}

#[test]
fn a_booklet_has_a_page_for_each_puzzle_and_for_every_four_keys() {
    let desk = Desk::new();
    desk.succeed("generate --seed 1 --count 5 -o five.pdf");
    assert_eq!(desk.page_widths("five.pdf"), [595; 7]);
    desk.succeed("generate --seed 1 --paper letter -o one.pdf");
    assert_eq!(desk.page_widths("one.pdf"), [612; 2]);
    desk.succeed("generate --seed 1 --count 5 -o m.ron");
    desk.succeed("render m-5.ron m-4.ron m-3.ron m-2.ron m-1.ron same.pdf");
    assert!(desk.read("same.pdf") == desk.read("five.pdf"));
}

#[test]
fn each_flag_of_a_booklet_changes_it_alike_for_generate_and_render() {
    let (desk, mut seen) = (Desk::new(), std::collections::HashSet::new());
    desk.succeed("generate --seed 1 --count 3 --size 15 --up-to 7 -o m.ron");
    for (flags, pages) in [
        ("", 4),
        ("--title Mine", 4),
        ("--title Mine --title-page", 5),
        ("--instruction=", 4),
        ("--details", 4),
        ("--per-page 2", 3),
        ("--pages puzzle", 3),
        ("--pages key", 1),
        ("--paper 6x9in", 4),
        ("--inner-margin 0.5in", 4),
        ("--line-weight 1pt", 4),
        ("--keep-order", 4),
        ("--no-page-numbers", 4),
    ] {
        desk.succeed(&format!("generate --seed 1 --count 3 --size 15 --up-to 7 -o a.pdf {flags}"));
        desk.succeed(&format!("render m-1.ron m-2.ron m-3.ron b.pdf {flags}"));
        assert_eq!(desk.page_widths("a.pdf").len(), pages, "{flags}");
        assert!(
            desk.read("a.pdf") == desk.read("b.pdf") && seen.insert(desk.read("a.pdf")),
            "{flags}"
        );
    }
    let (status, err) = desk.run("render - m-1.ron c.pdf", "S#T\n");
    assert!(status == 0 && err.contains("no route from S to T in maze 2"), "{err}");
}

#[test]
fn render_goes_by_the_extension() {
    let desk = Desk::new();
    for (name, start) in
        [("a.PNG", &b"\x89PNG"[..]), ("a.svg", b"<svg"), ("a.pdf", b"%PDF"), ("a.gif", b"GIF89a")]
    {
        assert_eq!(desk.run(&format!("render - {name}"), COURTYARD), (0, String::new()));
        assert!(desk.read(name).starts_with(start), "{name}");
    }
}

#[test]
fn each_flag_of_render_changes_the_picture() {
    let flags = [
        "",
        "--algo dfs",
        "--algo dfs --order LDRU",
        "--algo bfs,dfs",
        "--algo bfs,dfs --difference",
        "--maze-only",
        "--tick 3",
        "--layers route",
        "--layers visited",
        "--layers parents",
        "--layers visit-order",
        "--dark",
        "--cell 20",
        "--rulers-from-one",
        "--title Hello",
        "--to 2,2",
        "--style print",
        "--style print --diagonal always",
        "--paper letter",
        "--pages key",
        "--paper 6x9in",
        "--bare",
        "--bare --pages key",
        "--instruction Go",
        "--line-weight 0.3mm",
    ];
    let mut seen = std::collections::HashSet::new();
    for flags in flags {
        let ran = run(&format!("render - - --format svg {flags}"), TWO_LANES);
        assert!(ran.status == 0 && seen.insert(ran.out), "{flags}: {}", ran.err);
    }
}

#[test]
fn a_maze_with_no_route_is_drawn_with_status_one() {
    let desk = Desk::new();
    assert_eq!(desk.run("render - a.png", "S#.\n.#T\n").0, 1);
    assert_eq!(desk.files(), 1);
}

#[test]
fn a_mistake_is_named_and_nothing_is_written() {
    let desk = Desk::new();
    desk.succeed("generate --seed 1 -o m.ron");
    let before = desk.read("m.ron");
    for (args, cause) in [
        ("generate --size 20000x20000", "limit is 65,535"),
        ("generate --size 1x1", "smallest size"),
        ("generate --size big", "rows by columns"),
        ("generate --loops 101", "from 0 to 100"),
        ("generate --up-to 31", "--count"),
        ("generate --count 2 --format ron", "holds one maze"),
        ("generate -o a.svg", "render"),
        ("generate --paper a4 -o a.txt", "needs a PDF"),
        ("generate --size 16000 -o a.pdf", "too large to print"),
        ("generate --size 601 --count 1000 -o a.pdf", "the limit for a booklet"),
        ("render m.ron a.jpg", ".png, .svg, .pdf or .gif"),
        ("render m.ron -", "--format"),
        ("render m.ron ./m.ron --format png", "the file being read"),
        ("render m.ron m.ron a.png", "must be a PDF"),
        ("render m.ron gone.ron a.pdf", "gone.ron"),
        ("render m.ron a.png --cell 5000", "would work"),
        ("render m.ron a.png --algo bfs,dfs,astar", "one search or two"),
        ("render m.ron a.png --difference", "two searches"),
        ("render m.ron a.gif --maze-only", "needs a search"),
        ("render m.ron a.pdf --style print --dark", "--dark needs --style screen or slides"),
        ("render m.ron a.pdf --style screen --paper a4", "--style print"),
        ("render m.ron a.pdf --paper 6x9", "with their unit"),
        ("render m.ron a.pdf --paper 6x9mm", "from 100 mm to 1200 mm"),
        ("render m.ron a.pdf --line-weight 2", "its unit"),
        ("render m.ron a.png --per-page 2", "must be a PDF"),
        ("render m.ron m.ron a.pdf --bare", "one maze"),
        ("render m.ron a.pdf --style exam --paper a5", "A4 or Letter"),
        ("generate --title Mine -o a.txt", "needs a PDF"),
        ("render m.ron gone/a.png", "folder does not exist"),
    ] {
        let (status, err) = desk.run(args, "");
        assert!(status == 2 && err.contains(cause), "{args}: {err}");
    }
    assert_eq!((desk.files(), desk.read("m.ron")), (1, before));
}

#[test]
fn shapes_come_from_a_picture_a_maze_a_word_or_a_route() {
    let folder = tempfile::tempdir().unwrap();
    let wedge = image::GrayImage::from_fn(90, 90, |x, y| [if x <= y { 0 } else { 255 }].into());
    let names = ["wedge.png", "wedge.jpg", "wedge.bmp", "wedge.gif"];
    let wedge = image::DynamicImage::from(wedge).into_rgb8();
    names.iter().for_each(|name| wedge.save(folder.path().join(name)).unwrap());
    let generate = |args: &str, input| run_in(&folder, &format!("generate --seed 1 {args}"), input);
    let [wedge, others @ ..] = names.map(|it| generate(&format!("--shape {it} --size 21"), "").out);
    assert!(others.iter().all(|other| *other == wedge));
    assert!(
        wedge.lines().count() == 21 && wedge.lines().nth(3).unwrap().ends_with(&"#".repeat(15))
    );
    let again = generate("--shape - --kind prim", &wedge).out;
    assert!(again != wedge && again.matches('#').count() == wedge.matches('#').count());
    let word = maze(&generate("--word MAZE", "").out).size();
    assert!(word.rows() == 61 && word.cols() > 180);
    let around = generate("--route -", "#S###\n#.###\n#.###\n#...#\n###T#\n").out;
    assert!(around.ends_with("#...#\n###T#\n") && around.matches('.').count() == 7);
    for (args, cause) in [
        ("--word HELLO --size 21x21", "more rows and columns"),
        ("--shape wedge.png --kind caves", "cannot fill a shape"),
        ("--shape - --size 9", "keeps its own size"),
        ("--route -", "no route is drawn"),
        ("--route - --loops 5", "cannot be used with"),
        ("--shape none.png", "none.png"),
    ] {
        let ran = generate(args, "S....\n.....\n.....\n.....\n....T\n");
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_hard_maze_stands_high_in_the_analysis() {
    let hard = run("generate --difficulty hard --seed 3", "").out;
    assert!(run("analyze -", hard).out.contains("harder than 9"));
}

#[test]
fn render_keeps_the_thin_walls_that_it_reads_unless_told_otherwise() {
    let (desk, drawn, blocks) = (Desk::new(), "+--+--+\n|S   T|\n+--+--+", "#####\n#S.T#\n#####");
    for (maze, flag, is_thin) in [
        (drawn, "", true),
        (drawn, "--walls blocks", false),
        (blocks, "", false),
        (blocks, "--walls thin", true),
    ] {
        assert_eq!(desk.run(&format!("render - out.svg {flag}"), maze), (0, String::new()));
        let svg = String::from_utf8(desk.read("out.svg")).unwrap();
        assert_eq!(svg.contains("2 steps · 2 rooms"), is_thin, "{flag} on {maze}");
    }
}
