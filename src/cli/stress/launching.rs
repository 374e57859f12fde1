//! Says how to run what cannot be run as it was named.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// How to run `name`, if it is a source file that the system cannot run by itself.
pub(super) fn source_advice(name: &OsStr) -> Option<String> {
    let mut head = [0; 2];
    let is_read = File::open(name).and_then(|mut file| file.read_exact(&mut head)).is_ok();
    way_to_run(Path::new(name)).filter(|_| !(cfg!(unix) && is_read && head == *b"#!"))
}

pub(super) fn spawn_advice(name: &OsStr) -> String {
    let (path, name) = (Path::new(name), name.to_string_lossy());
    if let Some(advice) = way_to_run(path) {
        advice
    } else if path.is_file() && path.parent() == Some(Path::new("")) {
        say!(stress_cannot_run.here, name)
    } else if !path.exists() && name.contains(' ') {
        say!(stress_cannot_run.quoted, name = format!("{name:?}"))
    } else {
        say!(stress_cannot_run, name)
    }
}

fn way_to_run(path: &Path) -> Option<String> {
    let (file, stem) = (path.display(), path.file_stem()?.display());
    let compiled = |compiler| say!(stress_cannot_run.compile, file, compiler, command = "./solver");
    let run_by = |command| say!(stress_cannot_run.interpret, file, command);
    let interpreted = |interpreter| run_by(format!("{interpreter} {file}"));
    let java = format!("java {stem}");
    Some(match path.extension().filter(|_| path.is_file())?.to_str()? {
        "cpp" | "cc" | "cxx" => compiled("g++ -O2 -o solver"),
        "c" => compiled("gcc -O2 -o solver"),
        "rs" => compiled("rustc -O -o solver"),
        "go" => compiled("go build -o solver"),
        "pas" => compiled("fpc -osolver"),
        "java" => say!(stress_cannot_run.compile, file, compiler = "javac -d .", command = java),
        "class" => run_by(java),
        "jar" => interpreted("java -jar"),
        "py" => interpreted(if cfg!(windows) { "py" } else { "python3" }),
        "js" => interpreted("node"),
        "rb" => interpreted("ruby"),
        "sh" => interpreted("sh"),
        _ => return None,
    })
}
