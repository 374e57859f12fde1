use std::fs;
use std::io::{self, Write};
use std::path::Path;

use mazewright::file::{Existing, save_atomically};

fn save(path: &Path, existing: Existing) -> io::Result<()> {
    save_atomically(path, existing, |out| out.write_all(b"new"))
}

#[test]
fn a_write_that_fails_midway_leaves_the_old_file_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.ron");
    fs::write(&path, "old").unwrap();
    let failure = save_atomically(&path, Existing::Replace, |out| {
        out.write_all(&[b'x'; 200_000])?;
        Err(io::Error::from(io::ErrorKind::StorageFull))
    });
    assert_eq!(failure.unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert_eq!(save(&path, Existing::Keep).unwrap_err().kind(), io::ErrorKind::AlreadyExists);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_vanished_folder_is_named_as_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let error = save(&folder.path().join("gone/maze.ron"), Existing::Replace).unwrap_err();
    assert_eq!(error.to_string(), "the folder does not exist");
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("迷宫.ron"), folder.path().join("link.ron"));
    std::os::unix::fs::symlink("迷宫.ron", &link).unwrap();
    save(&link, Existing::Replace).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    save(&link, Existing::Replace).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), "new");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);

    fs::set_permissions(&real, fs::Permissions::from_mode(0o440)).unwrap();
    assert_eq!(save(&link, Existing::Replace).unwrap_err().to_string(), "the file is read-only");
}
