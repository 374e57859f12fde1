## Errors from the operating system

io_error =
    .not_found = 找不到该文件或文件夹
    .no_permission = 没有权限
    .disk_full = 磁盘已满
    .read_only_disk = 磁盘是只读的
    .is_folder = 这是文件夹，不是文件
    .not_folder = 文件路径中有一部分不是文件夹
    .exists = 文件已存在
    .bad_name = 名称太长，或含有不允许的字符
    .too_large = 文件太大，磁盘无法存放
