## Errors from the operating system

io_error =
    .not_found = 找不到該檔案或資料夾
    .no_permission = 沒有權限
    .disk_full = 磁碟已滿
    .read_only_disk = 磁碟是唯讀的
    .is_folder = 這是資料夾，不是檔案
    .not_folder = 檔案路徑中有一部分不是資料夾
    .exists = 檔案已存在
    .bad_name = 名稱太長，或含有不允許的字元
    .too_large = 檔案太大，磁碟無法存放
