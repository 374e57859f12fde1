//! A maze solver for the tests of `stress`, which build it. Its first argument names its bug.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::process::Command;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let bug = args[1].as_str();
    if bug == "lurk" {
        // The lock on the file is held for as long as this process lives.
        let mut file = std::fs::File::options().append(true).open(&args[2]).unwrap();
        file.lock().unwrap();
        file.write_all(b"locked").unwrap();
        println!("ready");
        return std::thread::sleep(std::time::Duration::from_secs(120));
    }
    if bug == "waits" {
        // The test holds the lock until it is ready for an answer.
        let mut file = std::fs::File::options().append(true).open(&args[2]).unwrap();
        file.write_all(b"waiting").unwrap();
        file.lock().unwrap();
    }
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let grid: Vec<Vec<u8>> =
        input.lines().skip(1).map(|line| line.replace(' ', "").into_bytes()).collect();
    let size: Vec<usize> = input.split_whitespace().take(2).map(|n| n.parse().unwrap()).collect();
    let (rows, cols) = if bug == "swapped" { (size[1], size[0]) } else { (size[0], size[1]) };
    let find =
        |marks: &[u8]| (0..rows * cols).find(|at| marks.contains(&grid[at / cols][at % cols]));
    let (start, goal) = (find(b"SA").unwrap_or(0), find(b"TB").unwrap_or(rows * cols - 1));

    let mut steps = vec![-1; rows * cols];
    steps[start] = 0;
    let mut waiting = VecDeque::from([start]);
    while let Some(at) = if bug == "dfs" { waiting.pop_back() } else { waiting.pop_front() } {
        let (row, col) = (at / cols, at % cols);
        let around = [
            (row.wrapping_sub(1), col),
            (row, col + 1),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
        ];
        for (row, col) in around.into_iter().filter(|&(row, col)| row < rows && col < cols) {
            if !b"#*1".contains(&grid[row][col]) && steps[row * cols + col] < 0 {
                steps[row * cols + col] = steps[at] + 1;
                waiting.push_back(row * cols + col);
            }
        }
    }
    let answer = steps[goal];
    if bug.starts_with("parent") {
        let mut command = Command::new(&args[0]);
        let mut child =
            command.args(["lurk", &args[2]]).stdout(std::process::Stdio::piped()).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    }
    match bug {
        "off-by-one" if answer > 0 => println!("{}", answer + 1),
        "no-case" => println!("{}", answer.max(0)),
        "small-array" if cols > 11 => println!("-1"),
        "crash" if answer < 0 => panic!("\x1b[2Jthe queue is empty"),
        "silent" => {}
        "flood" => loop {
            println!("{}", "0 ".repeat(10_000));
        },
        "hang" | "parent-hangs" if answer < 0 || bug != "hang" => loop {
            std::thread::park();
        },
        _ => println!("{answer}"),
    }
}
