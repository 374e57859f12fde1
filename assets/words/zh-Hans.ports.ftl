
## Saving

save_kind = Mazewright 迷宫
save_title = 保存迷宫
save_changed_on_disk = 磁盘上的 { $name } 已更改
    .why = 文件打开之后，其他程序修改过它。如果覆盖，那些修改将会丢失。
save_other_maze = { $name } 中是另一个迷宫
    .why = 文件打开之后，你生成了新的迷宫。如果覆盖该文件，原来的迷宫将会丢失。
save_keep_both = 另存为…
    .tip = 用两个文件名，两份都保留
save_overwrite = 覆盖
    .tip = 覆盖该文件
save_working = 正在保存 { $name }
save_done = 已保存 { $name }
    .in_browser = 正在下载 { $name }。“文件 > 打开”中留有副本。
save_failed = 无法保存 { $name }
    .nothing_lost = { $path } 没有任何改动，迷宫仍未保存。
save_unconfirmed = 请确认 { $name } 已下载
    .why = 网页无法得知下载是否被取消，所以迷宫仍标为未保存。无法保留副本：{ $cause }

## Starting the window

launch_failed = 无法打开窗口：{ $cause }
    .no_display = 找不到图形显示环境
    .no_opengl = 需要 OpenGL 2.0 或更高版本。请更新显卡驱动，或改用网页版。
    .advice = 命令行不需要显示器：可以试试 `mazewright compare FILE` 或 `mazewright --help`。
launch_crashed = Mazewright 因错误而停止。重新启动即可找回未保存的内容。

## The page for a browser

web_starting = Mazewright 正在启动…
web_no_scripts = Mazewright 需要 JavaScript，但它已被禁用。
web_no_webgl = Mazewright 需要 WebGL，但此浏览器不支持或已将其禁用。请在浏览器设置中开启图形加速，或换一个浏览器，或改用桌面版。
web_cannot_start = Mazewright 无法启动。可能是浏览器版本太旧，或此文件已损坏。
web_crashed = Mazewright 因错误而停止。刷新页面即可找回未保存的内容。
web_working = 正在处理…
web_working_why = 处理大型迷宫或导出需要一些时间。完成后页面就会恢复响应。
web_file_too_large = 文件太大：浏览器中的上限是 64 MB
web_file_unreadable = 浏览器无法读取它
web_file_gone = 浏览器中已没有这个文件
web_storage_full = 浏览器的存储空间已满或被禁用
web_missing_glyphs = 网页版无法导出字符“{ $characters }”，所以它们没有显示：请试试桌面版
web_paste_refused = 没有粘贴任何内容
    .why = 浏览器不允许通过菜单读取剪贴板。请用键盘粘贴。
