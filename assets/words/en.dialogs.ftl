## Errors from the operating system

io_error =
    .not_found = there is no such file or folder
    .no_permission = you do not have permission
    .disk_full = the disk is full
    .read_only_disk = the disk is read-only
    .is_folder = it is a folder, not a file
    .not_folder = a part of the path is not a folder
    .exists = the file exists
    .bad_name = the name is too long, or has a character that is not allowed
    .too_large = the file is too large for the disk
