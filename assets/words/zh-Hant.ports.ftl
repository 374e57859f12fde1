
## Saving

save_kind = Mazewright 迷宮
save_title = 儲存迷宮
save_changed_on_disk = 磁碟上的 { $name } 已變更
    .why = 檔案開啟之後，其他程式修改過它。如果覆寫，那些變更將會遺失。
save_other_maze = { $name } 裡是另一個迷宮
    .why = 檔案開啟之後，你產生了新的迷宮。如果覆寫該檔案，原來的迷宮將會遺失。
save_keep_both = 另存新檔…
    .tip = 用兩個檔名，兩份都保留
save_overwrite = 覆寫
    .tip = 覆寫該檔案
save_working = 正在儲存 { $name }
save_done = 已儲存 { $name }
    .in_browser = 正在下載 { $name }。「檔案 > 開啟」中留有副本。
save_failed = 無法儲存 { $name }
    .nothing_lost = { $path } 沒有任何變動，迷宮仍未儲存。
save_unconfirmed = 請確認 { $name } 已下載
    .why = 網頁無法得知下載是否被取消，所以迷宮仍標示為未儲存。無法保留副本：{ $cause }

## Starting the window

launch_failed = 無法開啟視窗：{ $cause }
    .no_display = 找不到圖形顯示環境
    .no_opengl = 需要 OpenGL 2.0 或更新的版本。請更新顯示卡驅動程式，或改用網頁版。
    .advice = 命令列不需要顯示器：可以試試 `mazewright compare FILE` 或 `mazewright --help`。
launch_crashed = Mazewright 因錯誤而停止。重新啟動即可找回未儲存的內容。

## The page for a browser

web_starting = Mazewright 正在啟動…
web_no_scripts = Mazewright 需要 JavaScript，但它已被停用。
web_no_webgl = Mazewright 需要 WebGL，但這個瀏覽器不支援或已將它停用。請在瀏覽器設定中開啟圖形加速，或換一個瀏覽器，或改用桌面版。
web_cannot_start = Mazewright 無法啟動。可能是瀏覽器版本太舊，或這個檔案已損毀。
web_crashed = Mazewright 因錯誤而停止。重新整理頁面即可找回未儲存的內容。
web_working = 處理中…
web_working_why = 處理大型迷宮或匯出需要一些時間。完成後頁面就會恢復回應。
web_file_too_large = 檔案太大：瀏覽器中的上限是 64 MB
web_file_unreadable = 瀏覽器無法讀取它
web_file_gone = 瀏覽器中已沒有這個檔案
web_storage_full = 瀏覽器的儲存空間已滿或被停用
web_missing_glyphs = 網頁版無法匯出字元「{ $characters }」，所以它們沒有顯示：請試試桌面版
web_paste_refused = 沒有貼上任何內容
    .why = 瀏覽器不允許透過選單讀取剪貼簿。請用鍵盤貼上。
