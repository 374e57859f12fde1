use std::io::{self, ErrorKind};

/// What went wrong, in the current language if it is common. The system words the rest itself.
///
/// ```
/// use std::io;
/// use mazewright::words::io_error;
///
/// assert_eq!(io_error(&io::ErrorKind::StorageFull.into()), "the disk is full");
/// assert_eq!(io_error(&io::Error::new(io::ErrorKind::NotFound, "no goal")), "no goal");
/// ```
pub fn io_error(error: &io::Error) -> String {
    let common = match error.kind() {
        // It carries a cause that says more than its kind does.
        _ if error.get_ref().is_some() => return error.to_string(),
        ErrorKind::NotFound => say!(io_error.not_found),
        ErrorKind::PermissionDenied => say!(io_error.no_permission),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(io_error.disk_full),
        ErrorKind::ReadOnlyFilesystem => say!(io_error.read_only_disk),
        ErrorKind::IsADirectory => say!(io_error.is_folder),
        ErrorKind::NotADirectory => say!(io_error.not_folder),
        ErrorKind::AlreadyExists => say!(io_error.exists),
        ErrorKind::InvalidFilename => say!(io_error.bad_name),
        ErrorKind::FileTooLarge => say!(io_error.too_large),
        _ => return error.to_string(),
    };
    common.to_owned()
}
