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

#[cfg(unix)]
#[test]
fn every_name_of_a_file_gets_the_new_content_or_keeps_the_old() {
    let folder = tempfile::tempdir().unwrap();
    let (path, twin) = (folder.path().join("maze.ron"), folder.path().join("twin.ron"));
    fs::write(&path, "").unwrap();
    fs::hard_link(&path, &twin).unwrap();
    for old in ["", "o", "old", "much older"] {
        fs::write(&path, old).unwrap();
        let failure = save_atomically(&path, Existing::Replace, |out| {
            out.write_all(&[b'x'; 200_000])?;
            Err(io::Error::from(io::ErrorKind::StorageFull))
        });
        assert!(failure.is_err() && fs::read_to_string(&twin).unwrap() == old);
        save(&path, Existing::Replace).unwrap();
        assert_eq!(fs::read_to_string(&twin).unwrap(), "new");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_is_under_way_has_nothing_in_the_folder_to_leave_behind() {
    let folder = tempfile::tempdir().unwrap();
    let saved = save_atomically(&folder.path().join("maze.ron"), Existing::Replace, |out| {
        assert_eq!(fs::read_dir(folder.path())?.count(), 0);
        out.write_all(b"new")
    });
    assert!(saved.is_ok());
}

#[cfg(unix)]
#[test]
fn a_file_is_saved_only_if_the_user_may_write_it_and_keeps_its_owner() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.ron");
    fs::write(&path, "old").unwrap();
    // Only root can give a file away, and only root may write one that has no bit for its owner.
    let is_root = chown(&path, Some(4321), Some(4321)).is_ok();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o464)).unwrap();
    let owner = fs::metadata(&path).unwrap().uid();
    assert_eq!(save(&path, Existing::Replace).is_ok(), is_root);
    assert_eq!(fs::read_to_string(&path).unwrap(), if is_root { "new" } else { "old" });
    assert_eq!(fs::metadata(&path).unwrap().uid(), owner);
}
