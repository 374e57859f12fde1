### Traditional Chinese, model-made, in the words of Taiwan's textbooks.

## The language

language = 繁體中文
    .in_english = Traditional Chinese
    .locales = zh-Hant zh-TW zh-HK zh-MO
language_unknown = 沒有「{ $tag }」這種語言：請從 { $known } 中選擇
language_menu = 語言
    .tip = 選擇視窗和匯出內容的語言（Language）
language_of_system = 跟隨系統
    .tip = 使用電腦設定的語言
language_no_font = 沒有 { $language } 的字型
    .advice = 已安裝的字型都不含這種語言的文字，所以視窗仍使用英文。請安裝一種字型（中文可用 Noto Sans CJK），然後重新啟動 Mazewright。

## Words that many parts share

cancel = 取消
close = 關閉
cancelled = 已取消
out_of_memory = 記憶體不足：這項操作需要約 { $megabytes } MB 可用記憶體
list_separator = 、
list_and = { $first }和{ $last }
list_or = { $first }或{ $last }
sentence_gap = { "" }

## The grid

end_start = 起點
end_goal = 終點
direction =
    .up = 上
    .right = 右
    .down = 下
    .left = 左
    .up_right = 右上
    .down_right = 右下
    .down_left = 左下
    .up_left = 左上
maze_size = { $rows } 列 × { $cols } 欄
maze_empty = 迷宮是空的：至少要有一列一欄
maze_too_large = { $rows } × { $cols } 的迷宮太大：每邊最多 { GROUPED($side) } 格，總共最多 { GROUPED($cells) } 格（{ GROUPED($square) } 的平方）
    .in_browser = { $rows } × { $cols } 的迷宮太大：在瀏覽器中，每邊最多 { GROUPED($side) } 格，總共最多 { GROUPED($cells) } 格（{ GROUPED($square) } 的平方）。桌面版可以開啟更大的迷宮
maze_ragged_row = 這一列有 { $found } 格，而其他列有 { $expected } 格
maze_unknown_symbol = { $symbol } 不是迷宮符號：請用 # 表示牆，用 . 表示通道，或用 S、T、2 到 9

## The File menu

menu_file = 檔案
    .tip = 開啟、儲存與匯出
menu_new = 新增…
    .tip = 新增一個空白迷宮
menu_open = 開啟…
    .tip = 選擇範例、最近用過的迷宮或檔案
menu_browse = 開啟檔案…
    .tip = 開啟 RON、文字、試算表、地圖或圖片
menu_reread = 變更讀取方式…
    .tip = 改用其他方式讀取匯入的迷宮
menu_save = 儲存
    .tip = 將迷宮儲存為 RON 檔案
menu_save_as = 另存新檔…
    .tip = 以其他名稱儲存迷宮
menu_close_tab = 關閉分頁
    .tip = 關閉這個迷宮
menu_export_maze = 匯出迷宮…
    .tip = 儲存或複製迷宮，供其他程式使用，或當作競賽題目的輸入
menu_export_picture = 匯出圖片、投影片或試卷…
    .tip = 製作圖片、動畫、投影片、學習單或試卷
menu_booklet = 匯出小冊子…
    .tip = 製作由易到難的迷宮 PDF，並附上解答
menu_copy_link = 複製連結
    .tip = 複製一個連結，開啟後就是這個迷宮目前的畫面
menu_quit = 結束
    .tip = 關閉視窗

## The Edit menu

menu_edit = 編輯
    .tip = 復原、剪貼簿、選取範圍與工具
menu_undo = 復原
    .tip = 復原上一次編輯
    .named = 復原「{ $edit }」
menu_redo = 重做
    .tip = 重做剛才復原的編輯
    .named = 重做「{ $edit }」
menu_cut = 剪下
    .tip = 將選取範圍移到剪貼簿
menu_copy = 複製
    .tip = 將選取範圍或整個迷宮複製為文字網格
menu_copy_picture = 複製為圖片
    .tip = 複製窗格目前的畫面
menu_paste = 貼上
    .tip = 開啟剪貼簿中的迷宮；使用「選取」工具時，則貼到目前的迷宮中
menu_delete = 刪除
    .tip = 將選取範圍變成通道
menu_select_all = 全選
    .tip = 選取整個迷宮
menu_deselect = 取消選取
    .tip = 不再選取這些格子
menu_crop = 裁切至選取範圍
    .tip = 只保留選取的格子
menu_tools = 工具
    .tip = 在迷宮上按一下時的動作
tool_pencil = 鉛筆
    .tip = 按一下可加上或移除牆；拖曳可畫牆，沿著牆拖曳可擦除
    .hint = 拖曳畫牆 · 右鍵拖曳擦除 · 拖曳 S 或 T 可移動它
tool_eraser = 橡皮擦
    .tip = 將牆與地形變成通道
    .hint = 拖曳擦除 · Shift+按一下擦除一條直線
tool_line = 直線
    .tip = 畫一道直的牆
    .hint = 拖曳出一道直的牆 · 右鍵拖曳擦除 · Esc 取消
tool_box = 矩形
    .tip = 用牆畫一個矩形
    .hint = 從一角拖曳到對角 · 右鍵拖曳擦除 · Esc 取消
tool_fill = 填滿
    .tip = 填滿一片相連的區域
    .hint = 按一下區域可填滿，按一下牆可移除
tool_terrain = 地形
    .tip = 畫出進入成本較高的通道
    .hint = 拖曳畫出高成本的通道 · 只有 Dijkstra 與 A* 會避開
tool_select = 選取
    .tip = 選取一個矩形範圍來移動、複製或旋轉
    .hint = 拖曳選取 · 拖曳選取範圍可移動它
tool_start = 起點
    .tip = 放置起點
    .hint = 按一下放置起點 · Shift+按一下再加一個 · 按右鍵移除
tool_goal = 終點
    .tip = 放置終點
    .hint = 按一下放置終點 · Shift+按一下再加一個 · 按右鍵移除
menu_larger_brush = 加大筆刷
    .tip = 筆刷加寬一格
menu_smaller_brush = 縮小筆刷
    .tip = 筆刷縮窄一格
menu_filled_box = 實心矩形
    .tip = 畫實心矩形，而不只是外框
menu_mirror_left_right = 左右對稱繪製
    .tip = 同時在左右兩邊繪製
menu_mirror_top_bottom = 上下對稱繪製
    .tip = 同時在上下兩邊繪製

## The View menu

menu_view = 檢視
    .tip = 縮放、窗格、座標與佈景主題
menu_zoom_in = 放大
    .tip = 讓格子變大
menu_zoom_out = 縮小
    .tip = 讓格子變小
menu_fit = 符合視窗大小
    .tip = 顯示整個迷宮
menu_go_to = 前往格子…
    .tip = 依座標尋找格子
menu_alone = 只看{ $search }
    .left = 只看左側搜尋
    .right = 只看右側搜尋
    .tip = 只顯示這一個搜尋
menu_side_by_side = 並排
    .tip = 同時顯示兩個搜尋
menu_difference = 差異
    .tip = 將兩個搜尋畫在同一個迷宮上
menu_pseudocode = 虛擬碼
    .tip = 顯示各搜尋的程式碼，並標示目前這一行
menu_thin_walls = 細牆
    .tip = 將偶數列與偶數欄畫窄，讓牆成為房間之間的細線
menu_coordinates = 座標
    .tip = 如何表示格子的位置
menu_theme = 佈景主題
    .tip = 淺色或深色
menu_theme_system = 跟隨系統
    .tip = 使用系統的佈景主題
menu_theme_light = 淺色
    .tip = 白底深色字
menu_theme_dark = 深色
    .tip = 深底淺色字
menu_side_panel = 側邊面板
    .tip = 顯示或隱藏右側的面板
menu_present = 簡報模式
    .tip = 隱藏工具並放大數字
menu_next_tab = 下一個迷宮
    .tip = 顯示下一個分頁。簡報時也可按 Enter
menu_previous_tab = 上一個迷宮
    .tip = 顯示上一個分頁。簡報時也可按 Backspace

## The Maze menu

menu_maze = 迷宮
    .tip = 產生、分析與變換迷宮
menu_generate = 產生…
    .tip = 產生一個迷宮，或以迷宮填滿選取範圍
menu_analyse = 分析
    .tip = 計算路徑、死路、環路與封閉區域的數量
menu_notes = 標題與備註…
    .tip = 為迷宮命名並加上說明
menu_keep_setup = 設為初始畫面
    .tip = 讓迷宮開啟時使用目前的搜尋、圖層、座標與時刻
menu_show_setup = 回到初始畫面
    .tip = 回到迷宮開啟時的畫面
menu_remove_setup = 移除初始畫面
    .tip = 讓迷宮依各人自己的設定開啟
menu_resize = 調整大小…
    .tip = 增加或移除列與欄
menu_add_border = 加上外牆
    .tip = 在迷宮四周加上一圈牆
menu_invert = 反轉
    .selection = 反轉選取的格子
    .tip = 將牆與通道互換
menu_clear = 清空
    .tip = 移除所有的牆與地形
menu_swap_ends = 交換起點與終點
    .tip = 將起點變成終點，終點變成起點
menu_flip_left_right = 水平翻轉
    .tip = 左右翻轉選取範圍或整個迷宮
menu_flip_top_bottom = 垂直翻轉
    .tip = 上下翻轉選取範圍或整個迷宮
menu_clockwise = 順時針旋轉
    .tip = 將選取範圍或整個迷宮向右旋轉 90°
menu_anticlockwise = 逆時針旋轉
    .tip = 將選取範圍或整個迷宮向左旋轉 90°

## The Search menu

menu_search = 搜尋
    .tip = 檢查自己的搜尋、做練習、播放搜尋過程
menu_check = 檢查我的答案
    .tip = 貼上你的程式輸出，看看錯在哪裡
menu_predict = 練習：預測搜尋過程
    .tip = 按一下搜尋接著會走訪的格子，並了解原因
menu_walk = 練習：自己走迷宮
    .tip = 自己找一條路徑，再和 BFS、DFS 比較
menu_restart = 從頭執行
    .tip = 重新播放搜尋過程
menu_play = 播放或暫停
    .tip = 播放或暫停
menu_step = 單步前進
    .tip = 前進一次走訪或一行
menu_step_back = 單步後退
    .tip = 後退一次走訪或一行
menu_by_line = 逐行執行
    .tip = 每次只執行一行虛擬碼，而不是完成一次走訪
menu_step_line = 前進一行
    .tip = 執行一行虛擬碼
menu_step_line_back = 後退一行
    .tip = 退回一行虛擬碼
menu_to_start = 跳到開頭
    .tip = 跳到第一次走訪之前
menu_to_end = 跳到結尾
    .tip = 跳到搜尋結束時
menu_faster = 加快
    .tip = 每秒播放較多格子
menu_slower = 放慢
    .tip = 每秒播放較少格子
menu_jump = 跳至
    .tip = 跳至某個關鍵時刻
menu_next_layer = BFS 的下一層
    .tip = 跳至離起點再遠一步的那一層
menu_previous_layer = BFS 的上一層
    .tip = 跳至離起點再近一步的那一層
menu_next_dead_end = DFS 的下一條死路
    .tip = 跳至 DFS 下一次必須回溯的時刻
menu_first_difference = 第一個不同之處
    .tip = 跳至兩個搜尋第一次出現差異的時刻
menu_to_pointed = 走訪此格子的時刻
    .tip = 跳至滑鼠所指的格子被走訪的時刻
menu_copy_result = 複製結果
    .tip = 將搜尋結果複製為文字
menu_copy_route = 複製路徑
    .of = 複製{ $search }的路徑
    .tip = 複製路徑上的格子，每行一個
menu_copy_moves = 複製移動序列
    .of = 複製{ $search }的移動序列
    .tip = 將路徑複製為 RRDL 這類字母
menu_copy_table = 複製數字表
    .of = 複製{ $search }的數字表
    .tip = 複製每個格子的數字，沒有數字的記為 -1
menu_copy_visit_order = 複製走訪順序
    .of = 複製{ $search }的走訪順序
    .tip = 複製每次走訪的格子，每行一個
menu_copy_trace = 複製追蹤表
    .of = 複製{ $search }的追蹤表
    .tip = 複製考試要填寫的表格：每次取出的格子、加入的格子，以及佇列或堆疊的內容

## The Help menu

menu_help = 說明
    .tip = 搜尋演算法、快速鍵與版本
menu_guide = 搜尋演算法的原理
    .tip = 各種搜尋能保證什麼、耗費多少資源，以及術語的意思
menu_tour = 新手導覽
    .tip = 介紹如何繪製、播放與更換搜尋
menu_shortcuts = 快速鍵
    .tip = 列出所有按鍵與滑鼠操作
menu_about = 關於 Mazewright
    .tip = 版本與授權條款
menu_tip_with_keys = { $tip }（{ $keys }）

## Edits, as Undo and Redo name them

edit_draw = 畫牆
edit_erase = 擦除
edit_terrain = 畫地形
edit_line = 直線
edit_box = 矩形
edit_fill = 填滿
edit_move_start = 移動起點
edit_move_goal = 移動終點
edit_add_start = 新增起點
edit_add_goal = 新增終點
edit_move = 移動
edit_remove_end = 移除起點或終點
edit_flip = 翻轉
edit_rotate = 旋轉
edit_resize = 調整大小
edit_crop = 裁切
edit_notes = 標題與備註
edit_remove_walls = 拆牆
edit_generate = 產生
edit_impossible = 無法執行「{ $edit }」
edit_no_selection = 沒有選取任何格子
edit_does_not_fit = 這個迷宮放不下這些格子
edit_lost =
    .starts = 移除了 { GROUPED($starts) } 個起點。
    .goals = 移除了 { GROUPED($goals) } 個終點。
    .both = 移除了 { GROUPED($starts) } 個起點與 { GROUPED($goals) } 個終點。
    .steps = 為了節省記憶體，最早的 { GROUPED($steps) } 次編輯已無法復原。

## The pointer and the cell cursor, on the sheet of shortcuts

gesture_draw = 加上或移除牆；繪製或擦除
    .how = 按一下；拖曳
gesture_erase = 擦除；移除起點或終點
    .how = 右鍵拖曳
    .keys = Backspace
gesture_line = 從上一筆畫直線
    .how = Shift+按一下
gesture_add_end = 再加一個起點或終點
gesture_jump = 跳至走訪某格的時刻
    .how = Ctrl+按一下
gesture_zoom = 縮放
    .how = 滾輪；雙指捏合
gesture_pan = 平移
    .how = 中鍵拖曳；Space+拖曳
gesture_touch = 在觸控板或觸控螢幕上平移
    .how = 雙指滑動
cursor_move = 移動格子游標
    .keys = 方向鍵
cursor_leap = 一次移動十格
    .keys = Ctrl+方向鍵
cursor_drag = 以目前的工具拖曳
    .keys = Shift+方向鍵
cursor_use = 使用工具；完成圖形或移動
    .keys = Enter
cursor_line = 接著畫直線；新增起點或終點
    .keys = Shift+Enter
cursor_controls = 移到控制項；回到迷宮
    .keys = Tab；Esc

## Commands that say something

about =
    .purpose = 畫一個迷宮，比較各種搜尋如何走出它。
    .licence = Mazewright 是自由軟體，採用 MIT 授權條款。所用的 Inter 字型採用 SIL Open Font License。
    .command_line = 若要了解命令列的用法，請執行：mazewright --help
jump_no_later_layer = 後面沒有其他層了
jump_no_earlier_layer = 前面沒有其他層了
jump_no_dead_end = 後面沒有死路了
jump_no_difference = 兩個搜尋走訪的格子與順序完全相同
jump_too_late = { $search }走訪{ $cell }的時刻超出了時間軸的範圍
jump_never = { $search }從未走訪{ $cell }
input_drop_refused = 請先關閉對話方塊，再將檔案拖曳進來
input_keys_ignored = 這個對話方塊開啟之前按下的按鍵沒有作用
paste_refused = 未貼上任何內容
    .by_browser = 瀏覽器不允許透過選單讀取剪貼簿。請用鍵盤貼上。
    .too_long = 文字太長，這個欄位放不下。
paste_working = 正在貼上
paste_into_maze = 已貼到這個迷宮中。若要當成新的迷宮開啟，請先改用其他工具再貼上。
copy_working = 正在複製
    .picture = 正在繪製圖片
copy_failed = 無法複製
    .picture = 無法複製圖片
    .visit_order = 共有 { GROUPED($visits) } 次走訪，走訪順序太長。請改用小一點的迷宮。
    .trace = 共有 { GROUPED($visits) } 次走訪，追蹤表太長。請改用小一點的迷宮。
copy_done =
    .selection = 已複製選取範圍
    .maze = 已複製迷宮。
    .picture = 已複製圖片
    .route = 已複製{ $search }的路徑，座標格式：{ $coordinates }
    .moves = 已複製{ $search }的移動序列
    .table = 已複製{ $search }的{ $number }表
    .visit_order = 已複製{ $search }的走訪順序，座標格式：{ $coordinates }
    .trace = 已複製{ $search }的追蹤表，座標格式：{ $coordinates }

## Tabs and banners

tab_untitled = 未命名
tab_show = 顯示「{ $name }」
tab_close = 關閉「{ $name }」
tab_unsaved = 有尚未儲存的變更。
tab_is_last = 這是最後一個迷宮
tab_is_first = 這是第一個迷宮
tab_place = 第 { $place } 個，共 { $count } 個：{ $name }
tab_too_many = 無法開啟更多迷宮
    .cause = 已經開啟 { $most } 個。請先關閉一些。
tab_no_memory = 無法處理 { $size }的迷宮
    .cause = { $error }。目前的迷宮沒有變動。
tab_setup_kept = 之後這個迷宮會以目前的畫面開啟。儲存後才會寫入檔案。
banner_setup_unused = 迷宮是完整的，但無法使用它的初始畫面：{ $error }
banner_no_recovery = 無法保留復原副本，請經常儲存：{ $error }
banner_dismiss = 關閉提示
    .tip = 隱藏這則訊息
banner_change = 變更…
    .name = 變更讀取方式

## Controls

control_choose = 請選擇
control_progress = 進度
control_too_long = 這段文字太長，無法在這裡編輯，將維持原樣。
control_full = 欄位已滿：最多 { GROUPED($limit) } 個字元。
control_value = { $name }：{ $shown }

## The options of the tools

tool_selection = 選取範圍
tool_mirror = 對稱
tool_size = 大小
    .name = 筆刷大小
    .tip = 筆刷的寬度，以格為單位（[ 與 ]）
tool_cost = 成本
    .name = 地形成本
    .tip = 進入所畫通道的成本
tool_filled = 實心

## The status bar

status_zoom = 縮放
status_size = 大小
status_coordinates = 格子的座標：{ $axes }
    .tip = 選擇如何表示格子的位置
    .row_col = 先列後欄
    .x_across = x 是欄，與函數圖形一致
    .x_down = x 是列，與許多教科書一致
status_number = { $search }：{ $number }
status_selected = 已選取 { $rows } × { $cols }

## The side panel

page_solver = 求解
    .tip = 選擇並比較搜尋演算法
page_analysis = 分析
page_check = 檢查
page_tab = 「{ $page }」頁
solver_side_by_side = 並排
solver_restart = 從頭執行
solver_order = 方向順序
solver_right_order = 右側順序
solver_more = 更多選項
    .tip = 從哪一端開始搜尋、斜向移動，以及各窗格的方向順序
solver_estimate = 啟發函數 h
    .name = 啟發函數
    .tip = 如何估計到終點的成本
solver_estimate_automatic = 自動：{ $estimate }
    .tip = 曼哈頓距離；允許斜向移動時用對角距離
solver_weight = h 的權重
    .name = 權重
    .tip = h 會乘以這個數。為 0 時，A* 只看累計成本。
solver_overestimates = 這個 h 可能高估，所以路徑的成本不一定最低。
solver_unusual =
    .reverse = 從終點開始搜尋。
    .cover_all = 到達終點後不停止。
    .diagonal = 允許斜向移動。
solver_from = 出發位置
    .tip = 搜尋從哪一端開始
solver_from_start = 起點
    .tip = 從 S 出發
solver_from_goal = 終點
    .tip = 從 T 出發，數字也從那裡算起
solver_stop = 到終點就停止
    .tip = 取消勾選後，搜尋會走訪所有到得了的格子
solver_own_order = 右側另用一種順序
    .tip = 比較同一種搜尋在兩種方向順序下的表現
solver_diagonals = 斜向移動
    .tip = 斜向移動算一步，成本是直走的 1.41 倍
solver_diagonals_never = 不允許
    .tip = 只往上、右、下、左移動
solver_diagonals_no_corners = 不擦過牆角
    .tip = 兩側的格子都不是牆時才能斜向移動
solver_diagonals_always = 一律允許
    .tip = 即使夾在兩面牆之間也能斜向移動

## The move order

order_type = 輸入順序，或貼上你程式中的 dx 與 dy
order_prompt = 輸入 RLDU 這類字母，或貼上你程式中的 dx 與 dy。
order_field = 字母或位移量
    .tip = 依你程式碼中的順序列出各方向
order_arrow = { $order }，第 { $place } 個方向
    .tip = 第 { $place } 個嘗試的方向是往{ $direction }。拖曳可調整位置，按一下可直接輸入。
order_is = 順序是{ $moves }。
order_refused = { $cause }。
order_ask_x = 在你的程式中，x 代表什麼？
    .row = 列，如 maze[x][y]：{ $order }
    .col = 欄，如 maze[y][x]：{ $order }
order_ask_first = 每個方向的第一個數代表什麼？
    .row = 列：{ $order }
    .col = 欄：{ $order }

## The choice of layers

show_numbers = 數字
    .tip = 每個格子裡的數字代表什麼
show_no_numbers = 不顯示
    .tip = 不顯示數字
show_own_numbers =
    .distance = 距離
    .depth = 深度
    .cost = 成本
    .tick = 時刻
    .either = { $first }或{ $second }
    .tip = 沿著搜尋走過的路，每個格子離起點有多遠
show_visit_order = 走訪順序
    .tip = 每個格子第一次被走訪的時刻
show_estimate = 估計值 h
    .tip = 從每個格子到終點的估計成本
show_sum = 總和 f = g + h
    .tip = 累計成本 g 加上估計值 h
show_visited = 已走訪
    .tip = 標示每個已走訪的格子
show_route = 路徑
    .tip = 找到的路徑，或通往目前格子的路徑
show_frontier = 待處理
    .tip = 框出還在佇列、堆疊或優先佇列中等待的格子
show_parents = 父節點
    .tip = 將每個格子連到它的來源格子

## The table of results, and the chart

results_title = 結果
results_ahead = 最終結果
results_steps = 步數
results_cost = 成本
results_routes = 路徑數
results_visited = 走訪次數
results_largest = { $frontier }最大長度
results_figure = { $figure }，{ $search }：{ $shown }
results_gave_up = 已放棄
results_not_found = 找不到
results_none = 無
chart_title = 各時刻存放的格子數
chart_plot = 圖表
    .tip = 按一下或拖曳可跳至某個時刻
chart_axis = 時刻
chart_line = { $search }的{ $frontier }
chart_blank =
    .memory = 記憶體不足，無法繪製
    .searching = 正在搜尋…
    .recording = 正在記錄…
    .unasked = 按一下這裡或播放即可繪製

## The timeline

timeline = 時間軸
    .tip = 可拖曳到任何時刻。每個時刻是一次走訪。
    .end = { $search }在時刻 { GROUPED($tick) } 結束。
timeline_play = 播放
timeline_pause = 暫停
timeline_by_line = 逐行
timeline_jump = 跳至…
    .name = 跳至
timeline_leave = 離開
    .name = 離開簡報
    .tip = 重新顯示工具（Esc）
timeline_abridged = 只播放前 { GROUPED($visits) } 次走訪，然後直接跳到結尾。
timeline_failed = 無法播放時間軸
speed = 速度：{ $speed }
    .tip = 選擇播放速度
speed_cells = { GROUPED($speed) } 格/秒
    .tip = { GROUPED($seconds) } 秒播完整個搜尋
speed_lines = { GROUPED($speed) } 行/秒
    .tip = 每行顯示 { $seconds } 秒
speed_automatic = 自動
    .tip = 大約五秒播完整個搜尋
speed_reading = 閱讀速度
    .tip = 慢到能看清楚每一行

## The panes

pane_left_maze = 左側迷宮
pane_right_maze = 右側迷宮
pane_picker =
    .left = 左側搜尋
    .right = 右側搜尋
    .tip = 按一下可選擇其他搜尋演算法。
pane_current_line = 目前這一行：{ $line }
pane_entry = { $cell }，在{ $frontier }中排第 { $place }
    .tip = { $cell }。按一下可在迷宮中找到它。
pane_busy =
    .solving = 正在求解… { $percent }%
    .recording = 正在記錄… { $percent }%
    .analysing = 正在分析… { $percent }%
pane_analysis = 分析
    .rules = 不走斜向，不計地形
    .only_route = 唯一的路徑
    .longer_routes = 還有更長的路徑
    .several_routes = 有多條一樣短的路徑
pane_answer = 你的答案
    .awaited = 請貼到側邊面板中
    .right = 正確
    .wrong = 錯誤
    .mistake = 框起來的是第一個錯誤
pane_solution = 參考解答
    .awaited = 提供你的答案後才會顯示
    .costs = 數字是成本
    .distances = 數字是距離
    .shortest = 任何一條最短路徑都正確
    .cheapest = 任何一條成本最低的路徑都正確
    .any = 任何一條路徑都正確
    .first = 只有這條路徑正確

## First steps

tour_stop =
    .draw = 在迷宮上按一下或拖曳來畫牆，搜尋結果會立即更新。
    .play = 按播放按鈕或空白鍵，觀看搜尋如何逐一走訪格子。
    .choose = 按一下搜尋的名稱可換一種演算法；將滑鼠停在上面可查看說明。
tour_place = { $place } / { $count }
tour_next = 下一則
    .last = 完成
    .name = 下一則提示
    .tip = 繼續
tour_end = 不再提示
    .tip = 可從「說明 > 新手導覽」再次查看

## Practice

practice_hint = 提示
    .tip = 提示該看哪裡（H）
practice_skip = 略過
    .tip = 顯示下一個格子（S 或 PageDown）
practice_give_up = 放棄
    .tip = 到此為止，看看 BFS 與 DFS（S）
practice_again = 重來
    .tip = 重新開始這一回合（R）
practice_another = 換個迷宮
    .tip = 在同樣大小的新迷宮中繼續（G）
    .failed = 無法產生新的迷宮
practice_list = 顯示{ $frontier }
    .tip = 依序列出等待中的格子
practice_leave = 離開
    .name = 離開練習
    .tip = 重新顯示結果（Esc）
practice_to_walk = 自己走走看
practice_to_predict = 預測搜尋過程
practice_refused = 無法用這個迷宮練習
    .cause = 它沒有{ $end }。
quiz_ask = 按一下{ $search }接著會走訪的格子。
    .order = 嘗試的順序是{ $moves }。
    .wall = 它的右手一直扶著牆。
quiz_right = 答對了，是 { $cell }。
quiz_wrong = 不對。
quiz_skipped = 答案是 { $cell }。
quiz_next = 下一個是哪個格子？
quiz_last = 這是最後一次走訪。
quiz_empty = 這個搜尋已經沒有可以提問的走訪了。
quiz_score = 得分：{ GROUPED($right) } / { GROUPED($asked) }
walk_ask = 用方向鍵走到終點，也可以按一下同一列或同一欄的格子。
walk_blocked = 那裡走不過去。請往上、右、下、左移動。
walk_moves = 移動次數：{ GROUPED($moves) }
walk_pane = 你
    .numbers = 數字是你的走訪順序
    .numbers_short = 走訪順序
    .unfinished = 未到達終點
walk_result =
    .no_route = 沒有路徑。
    .has_route = 其實有路徑可走。
    .shortest = 你找到了一條最短路徑。
    .longer = 你的路徑比最短路徑多 { GROUPED($more) } 步。
    .visits = 走訪的格子數：你 { GROUPED($yours) }，BFS { GROUPED($bfs) }，DFS { GROUPED($dfs) }。
mistake =
    .wall = { $cell } 是牆。
    .marked = { $cell } 已被標記：它在目前的路徑上。
    .visited = { $cell } 已經走訪過了。
    .not_this = 不是 { $cell }。
    .not_waiting = { $cell } 還不在{ $frontier }中。格子要先在那裡等待，才會被走訪。
    .outranked = { $cell } 的 { $letter } = { $own }，而另一個等待中的格子 { $letter } = { $least }。
    .tied_oldest = { $cell } 的 { $letter } 最小，是 { $least }，但有個更早加入的格子也一樣小。
    .tied_newest = { $cell } 的 { $letter } 最小，是 { $least }，但有個更晚加入的格子也一樣小。相等時，後加入的優先。
    .buried = { $cell } 在堆疊中，但另一個格子比它更晚推入。
    .later_move = 從 { $from } 出發，有其他方向排在「{ $direction }」之前。順序是{ $moves }。
    .tried_before = 從 { $from } 到 { $cell } 這一步已經試過了。
    .added_earlier = { $first } 比 { $later } 更早進入{ $frontier }，所以先輪到它的相鄰格子。
    .added_later = { $first } 比 { $later } 更晚進入{ $frontier }，所以先輪到它的相鄰格子。
    .other_side = { $cell } 還得等一等：現在輪到另一端。
    .out_of_reach = { $frontier }中沒有任何格子能一步走到 { $cell }。
    .at_limit = { $top } 已達深度上限，所以搜尋要回溯。
    .route_ends = 一條路徑在 { $top } 結束，所以搜尋要回溯。
    .not_beside = 搜尋從 { $from } 繼續，而從那裡無法一步走到 { $cell }。
    .backtracks = 搜尋回溯到 { $from }，而從那裡無法一步走到 { $cell }。
clue =
    .least_oldest = 等待中的格子裡，最小的 { $letter } 是 { $least }。相等時，先加入的優先。
    .least_newest = 等待中的格子裡，最小的 { $letter } 是 { $least }。相等時，後加入的優先。
    .top = 取出堆疊頂端的格子；如果已經走訪過，就略過它。
    .beside = 從 { $from } 出發，依序嘗試{ $moves }。
    .walker_at = 它目前位於 { $from }。
    .hand = 它先走到牆邊，再依自己面對的方向依序嘗試右、前、左、後。
    .deepens = 深度上限以內的路徑都試過了，所以搜尋重新開始。
    .origin = 下一個格子是搜尋的某個出發點。
    .with_diagonals = { $straight }，然後是斜向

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

## Files that cannot be written

save_refused =
    .no_folder = 資料夾不存在
    .read_only = 檔案是唯讀的
    .link_loop = 這個名稱是循環的符號連結

## Formats that a maze is written in

write_format =
    .ron = Mazewright RON
    .text = 文字網格
    .contest = 競賽輸入
    .matrix = 競賽輸入，0/1 矩陣
    .a_to_b = 競賽輸入，從 A 到 B
    .stars = 競賽輸入，* 表示牆
    .map = Moving AI 地圖
    .png = PNG，每格一個像素
format_drops = 這種格式不保留：{ $parts }。
    .title = 標題
    .notes = 備註
    .setup = 初始畫面
    .costs = 成本
    .start = 起點
    .goal = 終點
    .later_starts = 第一個以外的起點
    .later_goals = 第一個以外的終點
    .wall_digit = 「1 表示牆」這項資訊
    .base = 「起點和終點的座標從 0 開始」這項資訊

## Faults in a RON file

ron_fault_at = 第 { $line } 行第 { $column } 個字元：{ $cause }
ron_fault_in_setup = 初始畫面（setup）的第 { $line } 行：{ $cause }
ron_newer_version = 檔案的格式版本是 { $found }，而這個 Mazewright 只能讀取版本 { $known }：較新的 Mazewright 也許能開啟它
ron_fault =
    .cut_short = 迷宮還沒寫完，檔案就結束了
    .open_quote = 缺少右引號，或是檔案不完整
    .comma = 缺少逗號
    .symbol = 這裡應該是「{ $symbol }」
    .string = 這裡應該是用半形雙引號括住的文字
    .integer = 這裡應該是整數
    .boolean = 這裡應該是 true 或 false
    .trailing = 最後一個括號後面還有多餘的內容
    .missing_field = 缺少欄位「{ $field }」
    .repeated_field = 欄位「{ $field }」出現了兩次
    .unknown_name = 這裡不能用「{ $found }」：可以用的有 { $known }
    .other = 寫法有誤（{ $detail }）

## Links

link_damaged = 連結已損毀或不完整。請重新取得連結，並完整複製
link_too_large = 連結最多能容納 { $megabytes } MB，這個迷宮超過了。請改為傳送儲存好的檔案
link_making = 正在產生連結
link_copied = 已複製這個迷宮的連結
    .to_paste = 已複製這個迷宮的連結。別人可以把它貼到 Mazewright 中
link_failed = 無法複製連結
    .too_large = 這個迷宮太大，無法放進連結。請改為傳送儲存好的檔案。

## Opening

opening_source =
    .link = 連結
    .text = 貼上的文字
    .picture = 貼上的圖片
opening_one = 正在開啟「{ $name }」
opening_several = 正在開啟 { $count } 個迷宮
opening_not_needed = 「{ $name }」已經開啟
opening_failed = 無法開啟「{ $name }」
    .empty_folder = 這個資料夾裡沒有 .ron 檔案。
opening_several_failed = 有 { $count } 個檔案無法開啟
opening_cause = 「{ $name }」：{ $cause }
opening_too_many = 無法開啟 { $count } 個迷宮
    .cause = 最多只能同時開啟 { $most } 個。

## Unsaved work

unsaved_question = 要儲存變更嗎？
    .text = 「{ $name }」有尚未儲存的變更。
unsaved_save = 儲存
    .tip = 儲存迷宮，然後繼續
unsaved_discard = 不儲存
    .tip = 捨棄變更並繼續

## Writing an export

exporting_title = 匯出
exporting_file_kind = 圖片
exporting_now = 正在寫入 { $name }
exporting_done = 已匯出 { $name }
    .with_loss = 已匯出 { $name }。{ $loss }
exporting_failed = 無法寫入 { $name }

## What dialogs share

dialog_cancel_tip = 關閉，不做任何變更（Esc）
dialog_close_tip = 關閉（Esc）
dialog_ok = 確定
    .tip = 關閉這則訊息
dialog_more_options = 更多選項
dialog_export = 匯出…
    .tip = 選擇檔案的儲存位置
dialog_page_of = 第 { GROUPED($page) } 頁，共 { GROUPED($count) } 頁

## Waiting for work

waiting_title = { $task }…
waiting_to_close = 完成後視窗就會關閉。
waiting_close_now = 立即關閉
    .tip = 停止這項工作並關閉視窗
waiting_failed = 作業已中止
    .cause = { $task }：Mazewright 內部發生錯誤，未能完成。迷宮沒有改變。

## Choosing a file

picker_in_system_dialog = 請在剛開啟的對話方塊中選擇檔案，或是取消。
picker_type_instead = 改為輸入檔案路徑
    .tip = 沒有出現對話方塊時使用
picker_typing = 輸入檔案路徑，或從下面的資料夾中選擇。
picker_path = 檔案路徑
    .tip = 檔案的位置和名稱
picker_confirm =
    .open = 開啟
    .save = 儲存
    .tip = 使用這個檔案路徑
picker_downloads = 檔案會儲存到瀏覽器的下載位置。
picker_name = 名稱
    .tip = 檔案的名稱
picker_download = 下載
    .tip = 使用這個名稱
picker_exists = 要取代 { $name } 嗎？
    .text = 檔案 { $path } 已存在。
picker_replace = 取代
    .tip = 覆寫那個檔案

## The gallery

gallery_title = 開啟迷宮
gallery_recent = 最近開啟
gallery_examples = 範例
gallery_large_file = 大型檔案
gallery_open = 開啟「{ $title }」
gallery_browse = 開啟檔案…
gallery_hint = 也可以把檔案拖曳到視窗裡，或是貼上迷宮。

## Restoring unsaved work

restore_title = 要還原未儲存的迷宮嗎？
restore_reason = Mazewright 上次結束時沒有儲存這個迷宮。
restore_edited =
    .just_now = 最後一次編輯是在不到 1 分鐘前。
    .minutes = 最後一次編輯是在 { $count } 分鐘前。
    .hours = 最後一次編輯是在 { $count } 小時前。
    .days = 最後一次編輯是在 { GROUPED($count) } 天前。
restore_others = 另外還有 { $count } 個復原副本。
restore_one = 還原
    .tip = 把這個副本當成未儲存的迷宮開啟
restore_later = 稍後再說
    .tip = 保留副本，下次啟動時再詢問（Esc）
restore_discard = 捨棄
    .tip = 刪除這個副本，刪除後無法取回
restore_all = 全部還原
    .tip = 開啟所有副本，每個各佔一個分頁
restore_now = 正在還原
restore_failed = 無法還原這個副本

## The size of a maze

size_rows = 列數
    .tip = 高度有多少格，牆也算在內
    .tip_in_shape = 高度有多少格，牆也算在內。寬度由形狀決定。
size_columns = 欄數
    .tip = 寬度有多少格，牆也算在內
new_maze_title = 新增迷宮
new_maze_create = 建立
    .tip = 建立只有起點和終點的空白迷宮
new_maze_making = 正在建立迷宮
resize_title = 調整迷宮大小
resize_anchor = 原迷宮的位置
    .top_left = 把原迷宮放在左上角
    .top = 把原迷宮放在上方正中
    .top_right = 把原迷宮放在右上角
    .left = 把原迷宮放在左側正中
    .centre = 把原迷宮放在正中央
    .right = 把原迷宮放在右側正中
    .bottom_left = 把原迷宮放在左下角
    .bottom = 把原迷宮放在下方正中
    .bottom_right = 把原迷宮放在右下角
resize_hint = 新增的格子是通道。放不下的格子會被裁掉。
resize_cuts =
    .start = 有起點會被裁掉。
    .goal = 有終點會被裁掉。
resize_confirm = 調整大小
    .tip = 變更大小，可以復原

## Title and notes

notes_dialog = 標題與備註
notes_dialog_title = 標題
    .tip = 顯示在圖片和迷宮清單中的名稱
notes_dialog_notes = 備註
    .tip = 這個迷宮要說明什麼，或其他任何內容
notes_dialog_apply = 套用
    .tip = 套用標題與備註，可以復原

## Going to a cell

go_to_title = 前往格子
go_to_cell = 格子
    .tip = 兩個數字
go_to_range = 範圍是從「{ $first }」到「{ $last }」。
go_to_confirm = 前往
    .tip = 把格子游標移到那裡
go_to_visit = 前往走訪它的時刻
    .tip = 同時把時間軸移到走訪這個格子的時刻

## The list of shortcuts

shortcuts_title = 快速鍵
shortcuts_pointer = 滑鼠
shortcuts_cursor = 格子游標

## Kinds of generated maze

kind_backtracker = 遞迴回溯
    .tip = 走廊又長又彎，死路很少
kind_prim = Prim 演算法
    .tip = 路徑較直，周圍有許多很短的死路
kind_kruskal = Kruskal 演算法
    .tip = 分支很短，分布均勻
kind_wilson = Wilson 演算法
    .tip = 每個沒有環路的迷宮出現的機率都相同
kind_division = 遞迴分割
    .tip = 牆又長又直，房間裡還有房間
kind_noise = 隨機障礙
    .tip = 牆隨機散布
kind_caves = 洞穴
    .tip = 圓形的洞穴，以隧道相連
generate_level =
    .easy = 簡單
    .medium = 中等
    .hard = 困難
generate_ends_at =
    .border = 外牆的缺口
    .farthest = 相距最遠的兩格
generate_maze_title = { $kind }，種子 { $seed }
generate_harder_than = 比 { $percent }% 的同尺寸迷宮更難
generate_error =
    .one_cell = 一個格子不能既是起點又是終點：最小的尺寸是 1x2
    .figure_too_small = 這個尺寸看不出形狀：請增加列數和欄數
    .no_rooms = 形狀太細，放不下迷宮：請把它放大或加粗
    .no_route = 還沒有畫出路徑：請先從 S 到 T 畫一條不間斷的線或走廊
    .kind = 「{ $kind }」不能填滿形狀：請選擇有走廊的類型
stencil_error =
    .picture = 無法讀取圖片：{ $cause }
    .nothing_dark = 圖片中沒有深色的部分
    .no_word = 請輸入要填滿的文字
    .long_word = 文字太長：最多 { $most } 個字元
    .no_font = 已安裝的字型裡都沒有「{ $characters }」：請安裝含有這些字的字型，或改用文字的圖片

## The Generate dialog

generate_title = 產生迷宮
generate_in_selection = 只填滿選取範圍
    .tip = 保留迷宮的其餘部分，並把新的部分與它連通
generate_shape = 形狀
    .tip = 迷宮要填滿的形狀
generate_in_rectangle = 矩形
    .tip = 填滿所有的列和欄。
generate_in_word = 文字
    .tip = 填滿文字的筆畫，並把它們連起來。
    .field = 要填滿的文字
    .hint = 輸入文字
generate_in_picture = 圖片
    .tip = 填滿圖片中深色的部分。
    .file = 檔案
    .choose = 選擇…
    .picker = 選擇圖片
generate_in_floor = 我畫的通道
    .tip = 填滿目前迷宮的通道，或其中某個輪廓的內部。
generate_around_route = 圍繞我畫的路徑
    .tip = 你從 S 畫到 T 的線或走廊會成為唯一的路徑。它可能會偏移一格。
generate_difficulty = 難度
    .any = 不限
    .any_tip = 直接使用這個種子的迷宮，不論難易
    .level_tip = 產生許多迷宮，選出最符合的一個
    .caption = 難度 { $score }，{ $comparison }
generate_seed = 種子
    .tip = 相同的種子總是產生相同的迷宮
generate_next_seed = 換一個
    .name = 換一個種子
    .tip = 試試下一個種子
generate_more_tip = 類型、起點和終點、環路
generate_every_kind = 嘗試每種類型
    .tip = 在五種類型的迷宮中尋找這個難度，而不只是一種
generate_kind = 類型
    .tip = 迷宮的產生方法
generate_ends = 起點和終點
    .tip = 起點和終點放在哪裡
generate_loops = 環路（%）
    .name = 環路
    .tip = 把百分之多少的死路打通成環路。沒有環路時，BFS 和 DFS 找到的路徑相同。
generate_confirm = 使用這個迷宮
    .tip = 用它取代現有的內容，可以復原
generate_working = 正在產生
generate_failed = 無法產生這個迷宮

## The dialog that exports the maze

maze_export_title = 匯出迷宮
maze_export_format_tip = .{ $extension } 檔案
maze_export_sample = 這種格式的小範例
maze_export_keeps_all = 這種格式會保留迷宮的全部內容。
maze_export_copy = 複製
    .tip = 把文字複製到剪貼簿

## The dialog that exports pictures, slides, worksheets and exams

export_as_picture = 圖片
    .tip = 彩色，與視窗中顯示的一樣
    .title = 匯出圖片
export_as_slides = 投影片
    .tip = 16:9 的 PDF，每個時刻一頁
    .title = 匯出投影片
export_as_worksheet = 學習單
    .tip = 白底黑線的細牆迷宮：題目和解答
    .title = 匯出學習單
export_as_exam = 試卷
    .tip = 讓學生手動模擬搜尋過程的 PDF，附解答
    .title = 匯出試卷
export_form_format =
    .png = 點陣圖，適合投影片和聊天
    .svg = 向量圖，適合網頁和繪圖軟體
    .pdf = 分頁的文件，適合列印
    .gif = 搜尋過程的動畫
export_form_shows = 內容
    .tip = 圖片裡畫什麼
    .one_tip = 只有一種搜尋
    .both = 兩種搜尋
    .both_tip = 並排顯示
    .difference = 兩者的差異
    .difference_tip = 把兩種搜尋畫在同一個迷宮上
    .maze = 只有迷宮
    .maze_tip = 不畫搜尋
    .analysis = 分析結果
    .analysis_tip = 與視窗中顯示的一樣
    .check = 檢查結果
    .check_tip = 把你的答案和正確答案並排顯示
export_form_automatic = 自動
export_form_cell = 格子大小
    .tip = 一個格子的邊長
    .pixels = { $count } 像素
    .automatic_tip = 只要迷宮不太大，就大到能看清楚
export_form_tick = 時刻
    .in_animation = 結束時刻
    .name = 時刻
    .tip = 搜尋在時刻 { GROUPED($end) } 結束
export_form_ticks =
    .first = 開始時刻
    .first_name = 第一個時刻
    .last = 結束時刻
    .last_name = 最後一個時刻
    .tip = 每個時刻一張投影片。搜尋在時刻 { GROUPED($end) } 結束
export_form_speed = 速度
    .tip = 動畫播放的快慢
    .cells = 每秒 { GROUPED($count) } 格
    .cells_tip = 播放 { $seconds } 秒
    .automatic_tip = 最多播放 9 秒
export_form_list = 佇列或堆疊
    .tip = 等待中的格子，依取出的順序排列
export_form_code = 虛擬碼
    .tip = 每種搜尋的程式碼，並標出目前這一行
export_form_sentence = 解說
    .tip = 用一句話說明剛剛發生了什麼
export_form_thin = 細牆
    .tip = 把偶數列和偶數欄畫窄
export_form_dark = 深色
    .tip = 適合深色的投影片
export_form_bare = 只要迷宮圖
    .tip = 沒有文字和頁面，方便放進你自己的文件
export_form_more_tip = 線條和題目說明
export_form_page = 預覽頁碼
    .name = 要預覽的頁面
    .tip = 拖曳即可翻頁
export_form_dimensions = { $width } × { $height } 像素
exam_form_search = 搜尋
    .name = 要模擬的搜尋
    .tip = 學生要手動模擬的搜尋
    .choice_tip = 使用視窗中的設定
exam_form_table = 表格
    .tip = 學生需要寫出多少搜尋過程
    .whole = 完整過程
    .whole_tip = 空白表格會多留幾列
    .steps = 步驟 0 到 { $last }
    .steps_tip = 表格只有這些列
exam_form_numbers = 解答中的數字
    .tip = 解答在每個格子裡寫什麼
    .own_tip = 這種搜尋自己為格子記錄的數字
    .order = 走訪順序
    .order_tip = 每個格子第一次被走訪的時刻
exam_form_question = 自訂題目（留空則用預設題目）
    .name = 題目
    .tip = 印在試卷的最上方

## The settings of printed pages

print_form_paper = 紙張
    .tip = 頁面的大小
    .sides = { $width } × { $height }
    .other = 其他尺寸
    .other_tip = 任意的寬度和高度
print_form_width = 寬度
    .tip = 頁面的寬度
print_form_height = 高度
    .tip = 頁面的高度
print_form_millimetres = { $name }（公釐）
print_form_puzzle = 題目
    .and_key = 題目和解答
print_form_sheet = 試卷
    .and_key = 試卷和解答
print_form_key = 解答
print_form_pages =
    .both_tip = 先是給學生的頁面，然後是解答
    .task_tip = 只有給學生的頁面
    .key_tip = 只有解答
print_form_line = 線條寬度
    .tip = 牆有多粗
    .automatic_tip = 走廊越寬，線越粗
    .fixed_tip = 只在會堵住走廊時才變細
print_form_instruction = 題目說明
    .tip = 每一題標題下方的文字
    .usual = 預設
    .usual_tip = 要求找出從 S 到 T 的路徑
    .own = 自訂或不寫
    .own_tip = 在下方輸入，或是留空
    .field = 我的題目說明
    .hint = 不寫說明
print_form_details = 類型和種子
    .tip = 印出產生迷宮所用的類型和種子。小冊子還會印出每題的難度

## The Booklet dialog

booklet_form = 匯出小冊子
booklet_form_title = 標題
    .tip = 小冊子的名稱，印在每頁的最上方
    .hint = 標題（可以不填）
booklet_form_open_maze = 包含目前的迷宮
    .tip = 把正在編輯的迷宮放進小冊子
booklet_form_files = 檔案中的迷宮
    .add = 加入檔案…
    .add_name = 加入檔案
    .add_tip = 把儲存過的迷宮放進小冊子
    .picker = 加入迷宮
    .remove = 移除
    .remove_name = 移除 { $name }
    .remove_tip = 從小冊子中移除這個檔案
    .failed = 檔案 { $name }：{ $cause }
booklet_form_generated = 產生的迷宮數
    .tip = 要產生多少個新迷宮，種子依序加一
    .more = 產生迷宮的更多選項
    .more_tip = 大小、類型和種子
    .bad_size = 請為產生的迷宮換一個尺寸
booklet_form_growth = 之後每個迷宮
    .tip = 題目如何逐漸變大
    .none = 大小不變
    .cells = 邊長加 { $cells } 格
    .choice_tip = 迷宮越大越難
    .last = 最後一個是 { $size }。
booklet_form_per_page = 每頁迷宮數
    .tip = 縮小後會看不清楚的迷宮單獨佔一頁
booklet_form_more = 頁面的更多選項
    .tip = 題目說明、線條、邊界，以及要印哪些頁
booklet_form_margin = 裝訂邊
    .tip = 為裝訂多留的空白：奇數頁在左邊，偶數頁在右邊
booklet_form_cover = 封面
    .tip = 第一頁只印標題
booklet_form_numbers = 頁碼
    .tip = 印在每頁的最下方
booklet_form_order = 維持我的順序
    .tip = 依序是目前的迷宮、檔案和新產生的迷宮。不勾選則由易到難排列。
booklet_form_turn =
    .previous = 上一頁
    .next = 下一頁
    .tip = 翻頁
booklet_form_export = 匯出 { $count } 題…

## The guide to the searches

guide_title = 搜尋演算法的原理
guide_search = 搜尋
    .name = 要了解的搜尋
    .tip = 了解另一種搜尋
guide_heading =
    .method = 做法
    .guarantee = 能保證什麼
    .cost = 時間和記憶體
    .terms = 術語
guide_in_tip =
    .guarantee = 保證：{ $guarantee }
    .cost = 時間和記憶體：{ $cost }
guide_example = 開啟「{ $title }」
    .tip = 透過範例來觀察
guide_guarantee =
    .fewest_steps = 步數最少的路徑。它不考慮成本。
    .some_route = 只要有路徑就能找到一條，但可能比最短路徑長得多。
guide_bfs =
    .method = 先走訪所有距離 1 步的格子，再走訪所有距離 2 步的格子，依此類推。這個順序由佇列來維持。
    .cost = 每個格子最多走訪一次。佇列裡大約有一層格子。
guide_bfs_early =
    .method = 與 BFS 相同，只是在格子加入佇列時就判斷它是不是終點，而不是等到取出時。
    .cost = 比 BFS 少走訪大約一層格子。
guide_two_way =
    .method = 從起點和終點各做一個 BFS。兩邊輪流擴展，每次一整層，直到相遇。
    .cost = 在空曠的地方，走訪次數約為 BFS 的一半。在狹窄的走廊裡可能一點也不省。
guide_dfs =
    .method = 總是沿第一個能走到新格子的方向前進。遇到死路就退回上一個岔路口。
    .cost = 每個格子最多走訪一次。堆疊裡存著整條路徑，所以遞迴程式可能會堆疊溢位。
guide_dfs_stack =
    .method = 把所有未走訪的相鄰格子推入堆疊，彈出時才走訪。所以最後一個方向最先嘗試。
    .cost = 每個格子最多走訪一次，但可能被推入多次。
guide_dfs_push =
    .method = 把 BFS 的佇列換成堆疊：格子推入時就算走訪。它的順序與遞迴的 DFS 不同。
    .cost = 每個格子最多走訪一次，也最多推入一次。
guide_backtrack =
    .method = 以 DFS 為基礎，離開格子時取消它的標記，讓別的路徑還能經過這個格子。
    .guarantee = 所有的路徑，其中也包括步數最少的。
    .cost = 每條路徑都要走一遍。迷宮裡每多一個環路，時間就可能加倍，甚至更多。
guide_deepening =
    .method = 把深度上限依序設為 0、1、2……反覆回溯，直到有路徑到達終點。
    .cost = 只需存一條路徑，但每一輪都要走遍上限以內的所有路徑。有環路時非常慢。
guide_dijkstra =
    .method = 在等待的格子中，總是走訪累計成本 g 最小的那個。
    .guarantee = 成本最低的路徑。
    .cost = 每個格子最多走訪一次。它向四面八方擴展，而且需要優先佇列。
guide_astar =
    .method = 在等待的格子中，總是走訪 f 最小的那個：f 是累計成本 g 加上剩餘成本的估計值 h。
    .guarantee = 只要 h 從不高估，就能找到成本最低的路徑。
    .cost = 估計得越準，走訪的格子越少。h = 0 時與 Dijkstra 演算法的工作量相同。
guide_greedy =
    .method = 在等待的格子中，總是走訪看起來離終點最近的那個，也就是 h 最小的。
    .cost = 在空曠的地方走訪得很少。有牆擋路時，可能會走訪所有格子。
guide_wall =
    .method = 右手扶著牆一直走，不做任何標記。
    .guarantee = 沒有保證。只有扶著的那面牆通往終點時，才能找到終點。
    .cost = 幾乎不佔記憶體。沿途的每條死路都要走進去再走出來。
guide_term =
    .tick = 一個時刻就是一次走訪。在時刻 12，每種搜尋都走訪了 12 次。
    .frontier = 「待處理」的格子是已經發現、還在佇列、堆疊或優先佇列中等待的格子。
    .queue = 在佇列中，等得最久的格子最先取出（先進先出）。
    .stack = 在堆疊中，最新的格子最先彈出（後進先出）。遞迴搜尋的堆疊就是目前的路徑。
    .g = g 是從起點走到這個格子的累計成本。
    .h = h 是從這個格子到終點的成本估計值，不考慮牆。
    .f = f 是 g + h，也就是經過這個格子的整條路徑的估計成本。

## The searches

search_bfs = 廣度優先搜尋
    .short = BFS
    .summary = 先走訪最近的格子。找到的路徑步數最少
search_bfs_early = BFS（提早停止）
    .short = 早停 BFS
    .summary = 終點一加入佇列就停止。找到的路徑步數最少
search_two_way = 雙向 BFS
    .short = 雙向 BFS
    .summary = 從兩端同時搜尋，直到相遇。找到的路徑步數最少
search_dfs = 深度優先搜尋
    .short = DFS
    .summary = 以遞迴盡量往深處走。能找到路徑，但不一定最短
search_dfs_stack = DFS（彈出時走訪）
    .short = 彈出 DFS
    .summary = 同一格可以多次推入堆疊。能找到路徑，但不一定最短
search_dfs_push = DFS（推入時走訪）
    .short = 推入 DFS
    .summary = 把 BFS 的佇列換成堆疊。能找到路徑，但不一定最短
search_backtrack = 回溯法
    .short = 回溯法
    .summary = 退回時取消標記。能找出所有路徑，但很慢
search_deepening = 疊代加深搜尋
    .short = 疊代加深
    .summary = 依序以深度 0、1、2… 為上限回溯。找到的路徑步數最少
search_dijkstra = Dijkstra 演算法
    .short = Dijkstra
    .summary = 先走訪成本最低的格子。找到的路徑成本最低
search_astar = A* 演算法
    .short = A*
    .summary = 以啟發函數引導的 Dijkstra。找到的路徑成本最低
search_greedy = 貪婪最佳優先搜尋
    .short = 貪婪搜尋
    .summary = 先走訪離終點最近的格子。能找到路徑，但不一定最短
search_wall = 右手法則
    .short = 右手法則
    .summary = 右手一直扶著牆走。有路徑也可能找不到
search_listed = 你的程式
    .short = 你的程式
    .summary = 你自己的程式碼走訪過的格子
search_family =
    .queue = 使用佇列
    .stack = 使用堆疊
    .priorities = 使用優先佇列
    .no_memory = 不記錄走過的格子
search_number =
    .distance = 距離
    .depth = 深度
    .cost = 成本
    .tick = 時刻
search_frontier =
    .queue = 佇列
    .stack = 堆疊
    .priorities = 優先佇列
estimate_manhattan = 曼哈頓距離
    .summary = 列號之差加上欄號之差
estimate_octile = 對角距離
    .summary = 先斜著走，再直著走
estimate_euclidean = 歐幾里得距離
    .summary = 兩點之間的直線長度

## Pseudocode

code_visit_and_queue_start = 走訪起點；佇列 = [起點]
code_visit_and_stack_start = 走訪起點；堆疊 = [起點]
code_visit_and_queue_both_ends = 走訪起點和終點，各自加入佇列
code_stack_is_start = 堆疊 = [起點]
code_frontier_is_start = 優先佇列 = [起點]
code_while_queue_has_cells = 當佇列不為空時：
code_while_stack_has_cells = 當堆疊不為空時：
code_while_frontier_has_cells = 當優先佇列不為空時：
code_for_each_layer_in_turn = 兩端輪流，各擴展一層：
code_take_from_front = 目前格 = 從前端取出
code_pop_the_top = 目前格 = 從頂端彈出
code_take_least_g = 目前格 = 取出 g 最小的
code_take_least_h = 目前格 = 取出 h 最小的
code_take_least_g_plus_h = 目前格 = 取出 g + h 最小的
code_if_visited_drop = 若目前格已走訪：捨棄
code_visit_cell = 走訪目前格
code_mark_cell = 標記目前格
code_if_goal_stop = 若目前格是終點：停止
code_if_it_is_goal_stop = 若它是終點：停止
code_if_goal_save_route = 若它是終點：記下路徑
code_for_each_neighbour = 對每個相鄰格：
code_else_for_each_neighbour = 否則，對每個相鄰格：
code_if_sides_meet_stop = 若兩端相遇：停止
code_if_wall_or_visited_skip = 若是牆或已走訪：略過
code_if_wall_or_marked_skip = 若是牆或已標記：略過
code_if_wall_skip = 若是牆：略過
code_visit_and_add_at_back = 走訪它；加到佇列尾端
code_visit_and_push = 走訪它；推入堆疊
code_push_it = 將它推入堆疊
code_add_or_lower_g = 加入它，或降低它的 g
code_add_if_new = 若未曾加入：加入它
code_dfs_start = dfs(起點)，dfs(目前格) 為：
code_dfs_neighbour = dfs(相鄰格)
code_go_back = 從目前格退回
code_try_start = try(起點)，try(目前格) 為：
code_try_neighbour = try(相鄰格)
code_unmark_and_go_back = 取消目前格的標記；退回
code_keep_shortest_route = 保留最短的路徑
code_for_each_limit = 依序令上限 = 0, 1, 2, ...：
code_if_depth_below_limit = 若深度 < 上限：
code_if_limit_not_reached_stop = 若沒有路徑達到上限：停止
code_begin_and_find_wall = 從起點出發；找到一面牆
code_until_one_lap_is_done = 重複，直到繞完一圈：
code_for_right_ahead_left_back = 依序看右、前、左、後：
code_step_there = 走到那一格，然後繼續
code_no_goal_along_wall = 沿這面牆到不了終點
code_nothing_left = 沒有格子可以再試
code_one_side_has_nothing_left = 有一端沒有格子可以再試
code_for_each_printed_cell = 對程式輸出的每個格子：
code_printed_no_more = 輸出到此結束

## How a search ended

outcome_route = { $steps } 步
outcome_no_route = 沒有路徑
outcome_none_found = 找不到路徑
outcome_gave_up = 已放棄
outcome_missing = 沒有{ $end }
outcome_least_cost = 成本最低
outcome_shortest = 最短
outcome_fewest_steps = 步數最少
outcome_as_short = 與最短路徑一樣短
outcome_as_few_steps = 步數剛好最少
outcome_longer = 比最短路徑多 { $extra } 步
outcome_more_steps = 比最少步數多 { $extra } 步
outcome_missed = 漏掉了一條 { $steps } 步的路徑
outcome_nothing_to_find = 確實沒有路徑
outcome_too_many_visits = 走訪 { $visits } 次後放棄

## What a search cannot accept

search_end_outside = { $end }（第 { $row } 列第 { $col } 欄，從 0 算起）在迷宮之外：迷宮只有 { $size }
search_end_on_wall = { $end }（第 { $row } 列第 { $col } 欄，從 0 算起）在牆上
search_bad_weight = 權重必須是 0 到 100 之間的數，最多三位小數，例如 1.5
search_bad_order = 方向順序由字母 U、R、D、L 組成，每個各用一次，例如 RLDU
search_order_letters = 字母 U、R、D、L 要各用一次
search_order_lists = 請只貼上兩個陣列（如 dx 和 dy），或一個含四組數對的陣列
search_order_diagonals = 請只提供上下左右四個方向；斜向移動一律排在它們之後
search_order_moves = 這些位移量不是上、右、下、左各一次

## The words around a maze

picture_side =
    .left = 左側
    .right = 右側
picture_search_with_order = { $search }，{ $order }
picture_of_search = { $name }：{ $text }
picture_move_order = 方向順序：{ $moves }
    .short = 順序 { $order }
picture_difference = 差異
    .subtitle = 兩種搜尋畫在同一個迷宮上
    .only = 僅{ $name }
    .both = 兩者都走訪
picture_visited = 已走訪 { GROUPED($count) } 次
picture_waiting = { $frontier }中有 { GROUPED($count) } 格
picture_with_cost = { $outcome }，成本 { $cost }
picture_routes = { GROUPED($routes) } 條路徑，最短 { $outcome }
picture_rooms = { GROUPED($rooms) } 個房間
picture_colours = 顏色表示{ $number }
    .visit_order = 顏色表示走訪順序
picture_numbers = 數字：{ $numbers }
    .waiting = 數字：{ $numbers }；等待中的格子顯示 { $letter }
    .waiting_short = { $numbers }；等待中：{ $letter }
picture_numbers_are =
    .distances = 距離
    .depths = 深度
    .costs = 成本
    .ticks = 時刻
    .visit_order = 走訪順序
    .estimate = 估計值 h
picture_queue = 佇列（前端在左）
    .named = { $name }：佇列（前端在左）
picture_stack = 堆疊（頂端在左）
    .named = { $name }：堆疊（頂端在左）
picture_frontier = 優先佇列（{ $letter } 最小的在左）
    .named = { $name }：優先佇列（{ $letter } 最小的在左）
picture_only_visits = 只知道它走訪了哪些格子
    .named = { $name }：只知道它走訪了哪些格子
picture_no_frontier = 不用佇列，也不用堆疊
    .named = { $name }：不用佇列，也不用堆疊
picture_more = 還有 { GROUPED($count) } 格
picture_empty = 空

## Coordinates

coordinates_row = 列
coordinates_col = 欄
coordinates_name = ({ $axes })，從 { $base } 開始
    .x_down = x 向下、y 向右，從 { $base } 開始
coordinates_cell = 第 { $row } 列第 { $col } 欄

## Narration

narration_way =
    .up = 向上
    .right = 向右
    .down = 向下
    .left = 向左
    .up_right = 向右上
    .down_right = 向右下
    .down_left = 向左下
    .up_left = 向左上
narration_gave_up = 走訪 { GROUPED($visits) } 次後放棄。
narration_no_origin = 沒有{ $end }，無法開始搜尋：請用「{ $end }」工具放置一個。
narration_not_begun = 還沒有走訪任何格子。
narration_abridged = 走訪 { GROUPED($visits) } 次後結束。時間軸只保留前 { GROUPED($kept) } 次。
narration_cell = { $cell }：{ $facts }
    .with_number = { $cell }：{ $number }，{ $facts }
    .cost_and_estimate = 成本 { $cost }，h { $h }
    .visited_at = 在時刻 { GROUPED($tick) } 走訪
    .unmarked = 標記已取消
    .not_until = 到時刻 { GROUPED($tick) } 才走訪
    .visited = 已走訪
    .later = 稍後才走訪
    .never = 始終未走訪
narration_visit_and_add = 走訪 { $cell }，並將它加入{ $frontier }。
    .toward = { $way }：走訪 { $cell }，並將它加入{ $frontier }。
narration_step = { $way }：走到 { $cell }。
narration_mark = 標記 { $cell }。
narration_visit = 走訪 { $cell }。
narration_add = 將 { $cell } 加入{ $frontier }。
    .ranked = 將 { $cell } 加入{ $frontier }（{ $priority }）。
    .toward = { $way }：將 { $cell } 加入{ $frontier }。
    .toward_ranked = { $way }：將 { $cell } 加入{ $frontier }（{ $priority }）。
narration_improve = { $way }：找到去 { $cell } 成本更低的走法，更新為 { $priority }。
narration_keep = { $way }：{ $cell } 已在等待（{ $priority }）。
narration_take = 從{ $frontier }取出 { $cell }。
    .ranked = 從{ $frontier }取出 { $cell }（{ $priority }）。
narration_discard = { $cell } 已走訪過：捨棄。
narration_begin = 從 { $cell } 開始。
narration_call = { $way }：進入 { $cell }。
narration_go_back = 從 { $cell } 退回。
    .unmark = 取消 { $cell } 的標記，然後退回。
narration_skip =
    .edge = { $way }：超出迷宮邊界。
    .wall = { $way }：{ $cell } 是牆。
    .corner = { $way }：牆角擋住了去 { $cell } 的路。
    .other_start = { $way }：{ $cell } 是另一個起點。
    .marked = { $way }：{ $cell } 已標記。
    .visited = { $way }：{ $cell } 已走訪過。
narration_not_goal = { $cell } 不是{ $end }。
narration_goal = { $cell } 是{ $end }。
    .route = { $cell } 是{ $end }：這是第 { GROUPED($route) } 條路徑。
narration_meet = 兩端在 { $from } 和 { $cell } 相遇。
narration_deepen = 重新開始，深度上限為 { GROUPED($limit) }。
narration_at_limit = { $cell } 已達深度上限 { GROUPED($limit) }：不再深入。
narration_started = 從 { $cell } 出發。
    .with_limit = 從 { $cell } 出發，深度上限為 { GROUPED($limit) }。
narration_entered = 進入了 { $cell }。
    .after_going_back = 退回 { GROUPED($count) } 格，然後進入了 { $cell }。
    .goal = 進入了 { $cell }：它就是{ $end }。
narration_visited = 走訪了 { $cell }。
narration_stepped = 走到了 { $cell }。
narration_added = 將 { $cell } 加入{ $frontier }，它也與 { $from } 相鄰。
    .after_one = 取出 { $from }，加入與它相鄰的 { $cell }。
    .after_more = 取出的 { GROUPED($count) } 格沒有新的相鄰格；再取出 { $from }，加入 { $cell }。
    .goal = 將 { $cell } 加入{ $frontier }：它就是{ $end }。
narration_took = 從{ $frontier }取出 { $cell }。
    .after_dropping = 捨棄 { GROUPED($count) } 個已走訪的格子，再取出 { $cell }。
    .goal = 從{ $frontier }取出 { $cell }：它就是{ $end }。
    .goal_after_more = 依序取出 { GROUPED($count) } 格；最後的 { $cell } 就是{ $end }。
narration_then =
    .nothing = 沒有加入新格子。
    .added = 加入了 { $added } 格。
    .improved = 降低了 { $improved } 格的成本。
    .both = 加入了 { $added } 格，降低了 { $improved } 格的成本。
narration_end =
    .listed = 程式的輸出到此結束。
    .routes = 試遍了所有走法，共找到 { GROUPED($routes) } 條路徑。
    .lap = 繞完了一圈。
    .lap_in_vain = 繞完了一圈，沒有遇到{ $end }。
    .one_side = 有一端已沒有格子可以再試。
    .no_route = { $frontier }已空：通往{ $end }的路都被牆擋住了。
    .all_visited = { $frontier }已空：到得了的格子都已走訪。

## Exports

export_fonts = Microsoft JhengHei, PingFang TC, Heiti TC, Noto Sans CJK TC, Noto Sans TC, Source Han Sans TC, WenQuanYi Micro Hei
export_untitled = 迷宮
export_key = 解答

## Worksheets and booklets

print_task = 找出從 S 到 T 的路。
    .costs = 找出從 S 到 T 成本最低的路。每走一步成本為 1；走進有數字的格子時，成本就是那個數字。
    .costs_of_rooms = 找出從 S 到 T 成本最低的路。每個房間和每道門的成本為 1；標有數字的，成本就是那個數字。
    .no_corners = 可以斜著走，但不能擦過牆角。
    .diagonals = 可以斜著走。
print_rooms = { GROUPED($rooms) } 個房間（{ $outcome }）
print_booklet = 迷宮集
print_puzzle = 迷宮 { $number }
print_key = 解答 { $number }
print_difficulty = 難度 { $figure }。
print_unsolvable = 迷宮 { $numbers } 中沒有從 S 到 T 的路徑
paper_trade = 6 × 9 英吋
paper_no_length = 請提供數值和單位，例如 10mm、1.5cm、0.5in 或 2pt
paper_unknown = 請提供 a3、a4、a5、b5、letter 或 legal，或是附單位的寬和高，例如 6x9in 或 297x210mm
paper_out_of_range = 必須在 { $least } 到 { $most } 之間

## Exams

exam_name = 姓名
exam_question = 請手動模擬這個搜尋，填寫表格；如果找到路徑，請把它畫出來。
    .first_steps = 請手動模擬這個搜尋的前幾個步驟，並填寫表格。
exam_table_note = 表格不一定要填滿。如果不夠用，請另附紙張。
    .first_steps = 如果搜尋提早結束，其餘各列留白即可。
exam_key_order = 方向順序 { $order }
exam_column =
    .step = 步驟
    .cell = 格子
    .taken = 取出
    .added = 加入
    .popped = 彈出
    .pushed = 推入
    .left = 離開
    .entered = 進入
    .queue = 之後的佇列（從前端寫起）
    .stack = 之後的堆疊（從頂端寫起）
    .frontier = 之後的優先佇列（依取出順序寫）
exam_moves = 方向順序：{ $moves }。
    .no_diagonals = 不能斜向移動。
    .no_corners = 接著是{ $moves }；斜向移動時，兩旁的格子都不能是牆。
    .diagonals = 接著是{ $moves }；即使兩旁都是牆，也可以斜向移動。
exam_cells = 灰色的格子是牆。格子寫成 ({ $axes })，從 { $base } 開始編號。
exam_ends = 起點是 { $origin }，終點是 { $target }。
    .no_goal = 起點是 { $origin }。沒有終點。
    .cover_all = 起點是 { $origin }，終點是 { $target }，但抵達終點後不要停止。
    .several = 有多個起點或終點時，依由上而下、由左而右的順序處理。
exam_costs = g 是累計成本。
    .even = 每次移動的成本是 1。
    .entered = 每次移動的成本是所進入格子中的數字，沒有數字則為 1。
    .left = 每次移動的成本是所離開格子中的數字，沒有數字則為 1。
    .diagonal = 斜向移動的成本是它的 √2 倍。
    .ignored = 格子中的數字是成本，這個搜尋不考慮它們。
exam_estimate = h 是到最近的 { $target } 的{ $distance }（{ $how }）。
    .weighted = h 是到最近的 { $target } 的{ $distance }（{ $how }）乘以 { $weight }。
exam_manhattan = 曼哈頓距離
    .how = 列號之差加上欄號之差
exam_octile = 對角距離
    .how = 在空地上可以斜著走時的最短距離
exam_euclidean = 歐幾里得距離
    .how = 直線長度
exam_two_sides = { $origin } 這一端先擴展。把兩個佇列合起來，依取出的先後順序寫。
exam_steps = 步驟 0 加入最初的格子。之後每個步驟取出一格。
    .recursion = 每個步驟進入一格或離開一格。步驟 0 進入起點。
    .priorities = 步驟 0 加入起點。每個等待中的格子都要寫上它的 { $priority }。
    .walking = 步驟 0 是起點。之後每個步驟移動一次。
exam_ties =
    .oldest = 值相同時，取最先加入的格子。
    .newest = 值相同時，取最後加入的格子。
    .lowered = g 被降低的格子視為重新加入。
exam_wall = 先沿方向順序中的第一個方向走，直到身旁有牆或邊界，再用右手扶著它。如果有好幾面，選方向順序中最前面的。

## Why no picture was made

export_too_large = 每格 { $cell } 像素時圖片太大：上限是 { $limit }；可以改用每格 { $largest } 像素
    .at_any_size = 每格 { $cell } 像素時圖片太大：上限是 { $limit }；可以改用自動的格子大小
export_limit =
    .pixels = { GROUPED($pixels) } 像素
    .gif = { GROUPED($pixels) } 像素，且每邊不超過 { GROUPED($side) } 像素（GIF）
    .marked_cells = { GROUPED($cells) } 個帶標記的格子（SVG 或 PDF）
export_too_large_to_print = { $size }的迷宮太大，無法列印：{ $paper } 紙張最多容納 { $rows } 列 × { $cols } 欄；螢幕用的圖片則不限大小
export_too_large_for_exam = { $size }的迷宮太大，無法出試卷：一張試卷最多容納 { $most } 列 × { $most } 欄
export_exam_of_one_search = 一份試卷只能考一種搜尋
export_exam_needs_end = 試卷需要從{ $end }開始搜尋，但迷宮中沒有{ $end }
export_exam_paper = 試卷需要直向的 A4、Letter 或更大的紙張
export_trace_too_long = 表格會超過 { $most } 頁：請把最後一個步驟提前
export_no_ticks = 時間軸到時刻 { $end } 就結束了：開始時刻不能比它晚
export_too_many_slides = 時刻 { $first } 到 { $last } 需要 { $count } 張投影片，而這個迷宮最多 { $most } 張：請縮小範圍，例如 { $first } 到 { $fitting }
export_needs_pdf = 共有 { $pages } 頁，而只有 PDF 才能有多頁
export_nothing_to_animate = GIF 呈現的是搜尋過程，所以需要一種搜尋，並使用螢幕樣式
export_past_the_timeline = 這個搜尋的時間軸只保留前 { GROUPED($visits) } 次走訪和最終結果
export_no_mazes = 小冊子至少要有一個迷宮
export_booklet_too_large = 這些迷宮共有 { GROUPED($cells) } 格，而一本小冊子最多 { GROUPED($most) } 格：請分成幾本
export_not_written = 無法寫入圖片
export_not_made = 無法產生圖片：{ $cause }
export_no_font = 已安裝的字型都無法顯示 { $language }：請安裝一種（如 Noto Sans CJK），或改用英文匯出
export_missing_glyphs = 已安裝的字型中都沒有字元「{ $characters }」，所以它們沒有顯示：請安裝含有這些字元的字型

## The examples

example_forks_and_loops = 岔路與環路
    .notes = 有了環路，路徑就不只一條。BFS 的路徑是 22 步；DFS 遇到岔路就走第一條，結果是 50 步。
example_the_long_way = 捨近求遠
    .notes = 終點只有 4 步遠，但 DFS 先往上走，結果走了 124 步。
example_lucky_guess = 一猜就中
    .notes = 每次先試的方向都是對的：DFS 只走訪 41 格。BFS 找到同樣長的路徑，卻要走訪 161 格。
example_sealed_room = 密室
    .notes = 沒有路徑，所以兩種搜尋都會走訪所有到得了的格子。試著擦掉密室的一格牆。
example_open_field = 空地
    .notes = 沒有牆時，BFS 呈菱形向外擴展，DFS 則來回折返。
example_spiral = 螺旋
    .notes = 沒有岔路時，兩種搜尋的走法相同。但佇列裡只有一個格子，堆疊裡卻放著所有格子。
example_courtyard = 庭院
    .notes = 出口只有一個，出去後可以向左或向右。改變方向順序，DFS 就會走另一條路徑。
example_two_lanes = 兩條小巷
    .notes = 有好幾條路徑都是 8 步。從終點開始搜尋，就能看到每一格離終點還有多遠。
example_four_exits = 四個出口
    .notes = 搜尋只要抵達一個終點就停止。對 BFS 來說，那就是最近的終點。
example_labyrinth = 大迷宮
    .notes = 共有四萬格。執行看看 BFS 如何層層擴展、DFS 如何一路深入，再放大看格子裡的數字。
example_every_route = 所有路徑
    .notes = 回溯法會取消標記，所以能試遍全部 60 條路徑，留下最短的一條（7 步），為此要走訪 433 次。DFS 走訪 10 次就停止，路徑是 9 步。
example_three_ways_down = 三種 DFS
    .notes = 遞迴寫法的路徑是 17 步。彈出時走訪的寫法先試最後一個方向，路徑是 13 步。再選「DFS（推入時走訪）」：路徑是 11 步。
example_stop_early = 提早停止
    .notes = 兩者找到的路徑都是 5 步。終點加入佇列時就停止，要走訪 42 格；等到取出終點才停止，要走訪 61 格。
example_meet_halfway = 中途相遇
    .notes = 兩個小菱形的面積比一個大菱形小。同樣是 8 步的路徑，BFS 走訪 162 格，雙向 BFS 只走訪 81 格。
example_deeper_each_time = 逐次加深
    .notes = 疊代加深和 BFS 一樣找到 4 步的路徑。它最多只存 5 格，而 BFS 要存 9 格。但它每一輪都從頭開始，所以要走訪 68 次，而 BFS 只要 28 次。
example_the_island = 孤島
    .notes = 終點周圍的牆不與其他牆相連。依右手法則繞完一圈也碰不到它們。BFS 能找到一條 16 步的路徑。
example_marsh = 沼澤
    .notes = 走進沼澤的成本比較高。BFS 為了步數最少而穿過沼澤；Dijkstra 找到的路徑成本最低。
example_the_cup = 杯形陷阱
    .notes = A* 繞過了杯子。貪婪搜尋一頭走進杯子裡，所以路徑比較長。
example_too_sure = 過度自信
    .notes = 權重為 3 時，A* 只走訪 15 格，但路徑的成本是 29，而 Dijkstra 的是 22。權重為 1 時，A* 能找到最低成本，要走訪 77 格。

## Checking an answer: names and clauses that verdicts are made of

verdict_total =
    .steps = 步數為 { $amount }
    .cells = 格數為 { $amount }
    .cost = 成本為 { $amount }
    .routes = 路徑數為 { $amount }
verdict_one_route =
    .shortest = 一條最短路徑
    .cheapest = 一條最低成本路徑
    .any = 一條路徑
    .first = 排在最前的最短路徑
    .first_in_order = 依方向順序 { $order } 排在最前的最短路徑
verdict_accepted =
    .shortest = 任何一條最短路徑
    .cheapest = 任何一條最低成本路徑
    .any = 任何一條路徑
verdict_part =
    .yes_no = 是否有解
    .length = 路徑長度
    .cost = 成本
    .route = 路徑
    .table = 距離表
    .routes = 路徑數
    .order = 走訪順序
verdict_search =
    .bfs = BFS
    .bfs_early = 提早停止的 BFS
    .two_way = 雙向 BFS
    .dfs = DFS
    .dfs_stack = 彈出時走訪的 DFS
    .dfs_push = 推入時走訪的 DFS
    .backtrack = 回溯法
    .deepening = 疊代加深搜尋
    .dijkstra = Dijkstra 演算法
    .astar = A* 演算法
    .greedy = 貪婪最佳優先搜尋
    .wall = 右手法則
    .with_estimate = { $search }（啟發函數：{ $estimate }）
    .from_goal = 從終點出發的{ $search }
    .in_order = { $search }（方向順序 { $order }）
verdict_truth =
    .no_route = 從起點到終點沒有路徑
    .end_on_wall = { $end }在牆上，所以沒有路徑
    .shortest = 最短路徑的{ $total }
    .cheapest = 最低成本路徑的{ $total }
    .one_route = { $route }的{ $total }
    .no_such_route = 正確的路徑中沒有這樣的（例如，{ $route }的{ $total }）
    .own_route = 它自己列出的路徑的{ $total }
    .either = 最短路徑的{ $steps }，最低成本路徑的{ $cost }
    .routes = 共有 { $count } 條路徑

## Checking an answer: what is right

verdict_right = 正確。
    .moves = 這些移動構成{ $route }，{ $steps }。
    .moves_with_cost = 這些移動構成{ $route }，{ $steps }，成本為 { $cost }。
    .cells = 這些格子構成{ $route }，{ $steps }。
    .cells_with_cost = 這些格子構成{ $route }，{ $steps }，成本為 { $cost }。
    .distances = 表中每一項都是到{ $origin }的距離。
    .costs = 表中每一項都是從{ $origin }算起的最低成本。
    .stops_early = 搜尋到達{ $target }後，表就不再往下填。
    .truth = 正如答案所說，{ $truth }。
    .has_route = 確實有路徑。
    .search = 這是{ $search }，方向順序為 { $order }。
    .past_goal = 它到達終點後仍繼續搜尋。
    .around_goal = 它到達終點後仍繼續搜尋，但不穿過終點。
    .prints_on_pop = 它在格子彈出時輸出該格子。
    .or_plain_bfs = 它也可能是從佇列取出格子時才輸出的一般 BFS。
    .other_ties = 這是{ $search }。優先權相同時，它的選擇與 Mazewright 不同，最早出現在時刻 { $tick }。

## Checking an answer: what is wrong

verdict_wrong = 錯誤。
    .total = 答案說{ $total }，但{ $truth }。
    .has_route = 答案說有路徑，但{ $truth }。
    .no_route = 答案說沒有路徑，但{ $truth }。
    .maze_has_no_route = 這個迷宮沒有路徑。
    .too_long = 路徑合法，但多走了 { $excess } 步：走了 { $total } 步，其實 { $least } 步就夠。
    .too_costly = 路徑合法，但成本多了 { $excess }：成本為 { $total }，其實 { $least } 就夠。
    .nearer_start = 它從{ $at }出發，但另一個起點更近。
    .cheaper_start = 它從{ $at }出發，但從另一個起點出發成本更低。
    .first_bad_move = 最早走錯的是第 { $number } 步，走到了{ $at }。
    .not_first = 這是一條最短路徑，但依方向順序 { $order } 它不是排在最前的。第 { $number } 步從{ $from }往{ $taken }走，應該往{ $first }走。
    .table_size = 表的大小是 { $table }，但迷宮是 { $maze }。
    .visits = 沒有任何搜尋依這個順序走訪格子。最接近的是{ $search }，兩者從時刻 { $tick } 開始不同。
    .lacks = 答案沒有列出{ $parts }。
    .must_be_empty = 沒有路徑，這時答案必須是空的。
    .no_route_words = 確實沒有路徑，但這時答案必須是 { $words }。
verdict_route =
    .leaves_grid = 第 { $number } 步從{ $from }往{ $step }走，超出了邊界。
    .hits_wall = 第 { $number } 步從{ $from }往{ $step }走，撞上了{ $at }的牆。
    .diagonal = 第 { $number } 步從{ $from }往{ $step }走，但這裡不允許斜向移動。
    .cuts_corner = 第 { $number } 步從{ $from }往{ $step }走，擦過了牆角。
    .jumps = 第 { $number } 步從{ $from }直接跳到了{ $to }。
    .repeats = 路徑連續兩次列出了{ $at }。
    .comes_back = 第 { $number } 步又回到了{ $to }。路徑不能兩次進入同一個格子。
    .outside = 清單中的第 { $number } 個格子 ({ $first }, { $second }) 超出了邊界：迷宮的大小是 { $maze }。
    .misses_start = 路徑從{ $at }開始，但起點在{ $wanted }。
    .misses_starts = 路徑從{ $at }開始，但那裡不是起點。
    .misses_goal = 路徑在{ $at }結束，但終點在{ $wanted }。
    .misses_goals = 路徑在{ $at }結束，但那裡不是終點。
verdict_table =
    .one = 表中有一項錯了：{ $mistake }。
    .several = 表中有 { GROUPED($count) } 項錯了。離{ $origin }最近的一項：{ $mistake }。
    .other_number = { $at }填的是{ $printed }，應該是 { $expected }
    .wall = { $at }填的是{ $printed }，但那裡是牆
    .unreachable = { $at }填的是{ $printed }，但那裡無法到達
    .blank = 「無距離」
    .neighbours = 表中它的相鄰格子：{ $neighbours }。
    .neighbour = { $side }方是{ $printed }
verdict_visit =
    .outside = 這時它走訪了 ({ $first }, { $second })，超出了邊界。
    .wall = 這時它走訪了{ $at }，但那裡是牆。
    .twice = 這時它再次走訪了{ $at }，而該格子在時刻 { $first } 已經走訪過。
    .not_at_start = 它從{ $at }開始，但那裡不是起點。
    .jump = 這時它跳到了{ $at }，但從任何已走訪的格子都無法一步走到那裡。
    .never = 這時它略過了{ $missed }，之後也一直沒有走訪。
    .late = 這時它略過了{ $missed }，直到時刻 { $tick } 才走訪。
    .tie = 這時它在優先權相同的格子中另選了{ $at }。
    .stops = 這時它停止了，但{ $next }還沒有走訪。
    .goes_on = 這時搜尋已經結束，它卻繼續走訪了{ $at }。

## Checking an answer: hints

hint_right_if = 如果{ $condition }，這個答案就是對的。
    .both = { $first }，而且{ $last }
    .accept = 題目接受{ $routes }
    .diagonal = 允許斜向移動
    .visits = 它列出的是搜尋走訪過的格子
    .part = 它輸出的是{ $part }
hint_found_by =
    .number = { $number } 正是{ $search }得到的結果。
    .route = 這條路徑正是{ $search }得到的結果。
    .not_shortest = 這種搜尋不保證找到最短路徑。
    .not_cheapest = 這種搜尋不保證找到最低成本路徑。
hint_swapped = 把 { $one } 和 { $other } 對調，這些移動就對了。
hint_may_be_dijkstra = 它總是先走訪最近的格子，所以如果它是求最低成本路徑的 Dijkstra 演算法，那就是對的。
hint_may_be_visits = 這些可能是搜尋走訪過的格子，而不是它找到的路徑。
hint_flags =
    .add = 如果本意如此，請加上 { $added }。
    .remove = 如果本意如此，請拿掉 { $removed }。
    .both = 如果本意如此，請加上 { $added }，並拿掉 { $removed }。
convention_counts_cells = 算的是格數，而不是步數
    .on = 它算的是格數而不是步數
    .off = 它算的是步數而不是格數
    .fact = 答案算的是格數而不是步數。
convention_one_based = 列和欄從 1 開始編號
    .on = 它的列和欄從 1 開始編號
    .off = 它的列和欄從 0 開始編號
    .fact = 答案的列和欄從 1 開始編號。
convention_column_first = 先欄後列
    .on = 它的座標先欄後列
    .off = 它的座標先列後欄
    .fact = 答案的座標先欄後列。
convention_route_backwards = 路徑從終點到起點
    .on = 它是反向輸出路徑的
    .off = 它是從起點開始輸出路徑的
    .fact = 答案反向輸出路徑。
convention_table_from_goal = 距離表從終點算起
    .on = 它的距離從終點算起
    .off = 它的距離從起點算起
    .fact = 答案的距離從終點算起。

## Checking an answer: errors

answer_empty = 沒有答案：請提供步數、YES 或 NO、移動序列、格子座標或距離表
answer_line = 第 { $line } 行：{ $cause }
answer_maze_lacks = 迷宮沒有{ $end }
answer_needs_route = 這裡正確的路徑有很多條，所以必須同時列出路徑才能檢查這個數
answer_too_many_routes = 這個迷宮的路徑太多，無法數完
answer_unreadable =
    .unknown = { $text } 不是數字、移動（U、R、D、L）、YES 或 NO
    .not_whole = { $text } 不是整數
    .not_utf8 = 這些文字不是 UTF-8 編碼，無法讀取：請以 UTF-8 輸出，或用 -1 表示沒有路徑
    .missing_value = 逗號前少了一個值
    .yes_or_no = 看不出這句話說的是有路徑還是沒有路徑
    .yes_and_no = 答案既說有路徑，又說沒有路徑
    .mixed_moves = 移動序列混用了字母和箭頭
    .second_number = 出現了第二個數，看不出哪一個才是答案
    .ragged = 這一行有 { $found } 個數，而其他行有 { $usual } 個
    .shape = 共 { $rows } 行，每行 { $width } 個數：這既不是格子清單，也不是這個迷宮（{ $maze }）的距離表

## The Check page

check_answer = 我的答案
    .tip = 你的程式對這個迷宮的輸出
    .hint = 貼上你的程式輸出：步數、YES 或 NO、路徑、距離表，或它依序走訪的格子。
    .too_long = 答案有 { GROUPED($bytes) } 位元組，太長而無法顯示。貼上即可取代。
check_clear = 清除答案
    .tip = 清空輸入框，以便輸入另一個答案
check_result =
    .right = 答案正確。
    .wrong = 答案錯誤。
    .visits = 這些是走訪過的格子。
check_play = 與該搜尋並排播放
    .to_difference = 跳到第一個不同之處
    .tip = 左窗格顯示你的格子，右窗格顯示該搜尋，共用一條時間軸
check_stop_playing = 不再顯示我的程式
    .tip = 讓左窗格重新顯示原本的搜尋
check_show_mistake = 顯示{ $cell }
    .tip = 將畫面移到第一個錯誤
check_again =
    .as_visits = 這些是走訪過的格子
    .as_dijkstra = 它是 Dijkstra 演算法
    .as_meant = 我就是這個意思
    .tip = 依這項規則重新檢查答案
check_my_program = 我的程式
check_convention_tip = 接受以這種方式書寫的答案
check_prints = 輸出
    .tip = 你的程式輸出什麼
check_prints_answer = 答案
    .tip = 步數、YES 或 NO、移動序列、格子座標或距離表
check_prints_visits = 走訪過的格子
    .tip = 搜尋依序走訪的每個格子
check_prints_routes = 路徑數
    .tip = 總共有幾條路徑
check_finds = 尋找
    .tip = 哪些路徑算正確
check_finds_best = 最佳路徑
    .tip = 最短路徑；迷宮帶有成本時，也可以是最低成本路徑
check_finds_shortest = 最短路徑
    .tip = 任何一條步數最少的路徑
check_finds_cheapest = 最低成本路徑
    .tip = 任何一條成本最低的路徑
check_finds_any = 任何路徑
    .tip = 任何一條不重複經過格子的路徑
check_finds_first = 最前面的最短路徑
    .tip = 依方向順序 { $order } 排在最前的最短路徑

## Analysis

analysis_show = 顯示
analysis_shortest_cells = 在最短路徑上
    .tip = 至少位於一條最短路徑上的格子
analysis_must_pass = 必經格子
    .tip = 任何路徑都避不開的格子
analysis_dead_ends = 死路
    .tip = 只有一個相鄰格子可走的格子
analysis_pockets = 封閉區域
    .tip = 從任何起點都到不了的通道
    .count = { $pockets }（{ $cells } 格）
analysis_size = 大小
analysis_solvable = 是否有解
    .in_steps = 是，需 { $steps } 步
    .lacks_end = 否：沒有{ $end }
analysis_yes = 是
analysis_no = 否
analysis_cells = { $cells } 格
analysis_about = 約 { $number }
analysis_walls_to_remove = 需拆除的牆
analysis_shortest_routes = 最短路徑數
analysis_unique = 解是否唯一
analysis_junctions = 路徑上的岔路口
analysis_loops = 環路
analysis_moves = 計入的移動
    .straight = 上、右、下、左
analysis_difficulty = 難度
    .meaning = 可能走錯的岔路越多、路徑以外的格子越多，難度就越高。它可以用來比較迷宮。
analysis_rank = 排名
    .sentence = 這個迷宮比 { $percent }% 的同尺寸迷宮更難。
analysis_no_route = 沒有路徑。拆除框起來的 { GROUPED($walls) } 格牆就能打通，不能再少。
analysis_remove_walls = 拆除
    .tip = 拆除最少的牆，打通一條路徑
analysis_wall_list = 要打通一條路徑，請拆除這些位置的牆：
    .more = 另有 { $count } 處，可用 --json 列出

## Stress tests: the sample

sample_empty = 範例輸入是空的
sample_not_a_maze = 範例輸入不是一般的迷宮。其中只能有大小、一個起點、一個終點，以及由牆和通道組成的網格或牆的清單
    .use_format = { $cause }。如果只想測試搜尋部分，請讓程式讀取 --format 指定的格式
sample_misfit =
    .mazes = 範例輸出與範例輸入對不上，輸入中似乎有 { $count } 個迷宮
    .verdict = 範例輸出與範例輸入對不上。依最簡單的解讀：{ $verdict }
    .unreadable = 無法檢查範例輸出：{ $cause }
sample_learnt = 從範例中得知：
sample_batch =
    .counted = 第一行是迷宮的個數。
    .to_end = 有多個迷宮，直到輸入結束。
    .to_line = 有多個迷宮，直到 { $last } 這一行為止。
sample_size =
    .fixed = 沒有提供大小，所以每個迷宮都是 { $size }。
    .square = 範例是正方形，所以每個迷宮都是正方形。
    .one_number = 大小只有一個數，所以每個迷宮都是正方形。
    .columns_first = 大小先寫欄數，再寫列數。
    .rows_first = 大小先寫列數，再寫欄數。
    .absent = 輸入中沒有提供大小。
sample_grid =
    .absent = 沒有網格：先寫牆的個數，再每行寫一格牆。
    .symbols = 網格中，{ $wall } 是牆，{ $floor } 是通道。
    .no_walls = 網格中，{ $floor } 是通道，沒有牆。
    .costs = 不超過 { $highest } 的數字表示成本。
    .packed = 格子之間沒有分隔符號。
    .spaced = 格子之間以空格分隔。
    .separated = 格子之間以 { $separator } 分隔。
    .border = 每個迷宮四周都是牆。
sample_ends =
    .marked = 起點是 { $start }，終點是 { $goal }。
    .corners = 起點在左上角，終點在右下角。
    .before_grid = 起點和終點的座標在網格之前。
    .after_grid = 起點和終點的座標在網格之後。
    .before_walls = 起點和終點的座標在牆的清單之前。
    .after_walls = 起點和終點的座標在牆的清單之後。
    .row_first = 輸入中的座標先列後欄，從 { $base } 開始。
    .column_first = 輸入中的座標先欄後列，從 { $base } 開始。
sample_answer =
    .unknown = 從範例看不出有路徑時該輸出什麼。
    .parts = 答案要列出{ $parts }。
    .no_route = 沒有路徑時輸出 { $words }。
    .no_corners = 可以斜向移動，但不能擦過牆角。
    .diagonal = 可以斜向移動。

## Stress tests: the mazes

stress_kind =
    .ends_on_walls = 起點或終點在牆上
    .same_ends = 起點就是終點
    .open_edges = 四周沒有圍牆
    .other_sizes = 形狀與範例不同
    .no_route = 沒有路徑
    .allowed = 可能出現{ $kind }的迷宮。
    .to_add = { $kind }的迷宮（可加上 { $flag }）
    .to_remove = { $kind }的迷宮（可拿掉 { $flag }）
    .impossible = 這種輸入格式寫不出{ $kind }的迷宮
stress_maze =
    .sample = 範例中的迷宮
    .plain = 一般的小迷宮
    .one_row = 只有一列
    .one_column = 只有一欄
    .one_cell = 只有一格
    .one_line = 只有一列或一欄
    .neighbours = 起點與終點相鄰
    .neighbours_in_field = 起點與終點相鄰，沒有牆
    .same_ends = 起點就是終點
    .end_on_wall = { $end }在牆上
    .no_route = 沒有路徑
    .closed_start = 起點被牆圍住
    .closed_goal = 終點被牆圍住
    .blocked_row = 只有一列，沒有路徑
    .field = 沒有牆
    .field_backwards = 沒有牆，終點在左上角
    .corridor = 一條長走廊
    .spiral = 螺旋形
    .wide = 欄數多於列數
    .tall = 列數多於欄數
    .other_corners = 起點在右上角，終點在左下角
    .across_edge = 起點在一列的結尾，終點在下一列的開頭
    .at_corner = 起點與終點只在對角相接
    .goes_up = 路徑必須往上走
    .longest_snake = 最長的蛇形路徑
    .last_row = 路徑沿著最後一列
    .last_column = 路徑沿著最後一欄
    .snake_of_rows = 橫向的蛇形路徑
    .snake_of_columns = 直向的蛇形路徑
    .largest = { $maze }（最大規模）
    .random = 隨機迷宮，{ $size }

## Stress tests: the report

stress_shrinking = 正在縮小：{ $size }
stress_advising = 正在尋找原因
stress_passed = 沒有發現錯誤。
    .tried = 共測試 { $count } 個迷宮（種子 { $seed }）。
    .judged = 檢查了：{ $parts }。
    .only_no_route = 只檢查了沒有路徑的情況。
    .largest = 最大的迷宮為 { $size }。
    .costs = 迷宮帶有成本。
    .short_tables = 它的距離表只填到終點為止，所以更遠的格子沒有檢查。
    .search = 它的搜尋相當於 { $flags }
    .not_tried = 未測試：{ $mazes }。
stress_accepted = 接受{ $routes }。
stress_failed = 第 { $number } 個迷宮（共 { $runs } 個）未通過：{ $title }。
    .sample = 範例未通過。
    .undecided = 無法判定。程式只在沒有路徑的迷宮上出錯，而從範例看不出題目中有沒有這種迷宮。
    .smallest = 找到的最小反例為 { $size }。
    .smallest_so_far = 找到的最小反例為 { $size }，但縮小過程提早停止了。
stress_quote = { $heading }：
    .empty = { $heading }：無
    .input = 輸入
    .output = 你的輸出
    .errors = 你的標準錯誤輸出
    .answer = 一個正確答案
    .last_answer = 最後一個迷宮的一個正確答案
    .more = … 還有 { $count } 行
stress_answer =
    .no_route = 沒有路徑
    .moves = { $totals }：{ $moves }
stress_fault =
    .required = 凡是指定要有的內容，或對某個迷宮輸出過的內容，每個迷宮都必須輸出。
    .silent = 程式沒有輸出答案。
    .unreadable = 輸出不是有效的答案：{ $cause }。
    .only_yes = 每個迷宮都有路徑，所以只回答「有」無法證明什麼。請輸出路徑長度或路徑，或者拿掉 --solvable。
    .other_form = 答案正確，但輸出格式與範例不同。
    .crash = 程式異常結束了（{ $status }）。
    .hang = 程式執行了 { $seconds } 秒仍未結束。
    .flood = 程式的輸出超過了 { $limit } MiB。
stress_saved = 已儲存為 { $file }
    .title = 你的程式答錯的迷宮
    .ends = 起點在 ({ $start })，終點在 ({ $goal })，座標從 0 開始。
stress_advice =
    .reset = 它只在前面還有一個迷宮時才出錯。每筆測試資料之間是否都重設了？
    .solvable = 有路徑的迷宮全都答對了。如果題目保證有解，請加上 --solvable。
    .no_route = 如果題目要求的正是這個輸出，請加上 --no-route '{ $words }'。
    .layout = 它在第一個迷宮上就出錯了，原因可能是輸入格式：它能讀取上面的輸入嗎？如果不能，請用 --sample-in 和 --sample-out 提供題目的範例，或用 --format 選擇格式。
    .sample = 它在範例的迷宮上就出錯了，原因可能是輸入格式：這個範例和程式是同一題的嗎？
    .size = 最小的反例邊長也有 { $side } 格，請檢查陣列、佇列的大小和資料型別的範圍。如果題目的迷宮沒有這麼大，請設定 --max-side。
    .reading = 範例還有另一種解讀，依那種解讀程式是對的。
stress_error =
    .extension = 未通過的迷宮會儲存為 RON 格式，所以檔名要以 .ron 結尾
    .reading = 沒有第 { $number } 種解讀：總共只有 { $last } 種
    .save = 無法儲存 { $file }
    .undecided = 請說明題目是否保證有解：保證有解就加上 --solvable，否則加上 --no-route TEXT
    .no_costs = 這種輸入格式沒有成本，所以不會有比最短路徑成本更低的路徑：請用 --format contest，或換一個帶有成本的範例
    .side = 四周有牆時，--max-side 至少要是 4
    .few_runs = 沒有測試到任何有路徑的迷宮：請加大 --runs
    .needs_route = 程式還必須輸出路徑
    .temporary_file = 無法建立暫存檔
stress_cannot_run = 無法執行 { $name }
    .here = 無法執行 { $name }（請寫成 ./{ $name }，或在前面加上它的直譯器）
    .quoted = 無法執行 { $name }（指令不經過 shell，請拿掉引號）
    .compile = { $file } 無法直接執行：請先用 `{ $compiler } { $file }` 編譯，再於指令結尾寫上 -- { $command }
    .interpret = { $file } 無法直接執行：請於指令結尾寫上 -- { $command }

## The command line

cli_error = 錯誤：{ $cause }
    .because = { $context }：{ $cause }
    .memory = 錯誤：記憶體不足，無法處理這麼大的迷宮
cli_warning = 警告：{ $cause }
cli_remarked = { $text }（{ $remark }）
cli_standard_input = 標準輸入
cli_working =
    .reading = 正在讀取
    .searching = 正在搜尋
    .recording = 正在記錄
    .analysing = 正在分析
    .checking = 正在檢查
    .drawing = 正在繪製
    .generating = 正在產生
cli_solve = { $search }，方向順序 { $order }：{ $outcome }
    .with_cost = { $search }，方向順序 { $order }：{ $outcome }，成本 { $cost }
    .some_route = 一條路徑，不一定最短
    .can_miss = 這種搜尋可能漏掉路徑
    .ends = 從{ $start }到{ $goal }
    .routes = 路徑數：{ $routes }
    .visited = 走訪次數：{ $visited }
    .visited_and_peak = 走訪次數：{ $visited }；{ $frontier }最大長度：{ $peak }
    .key = * 路徑   o 已走訪   . 未走訪   # 牆
    .long_trace = 這次搜尋要走訪 { GROUPED($visits) } 次，而追蹤表最多只能記錄 { GROUPED($most) } 次
cli_compare =
    .search = 搜尋
    .steps = 步數
    .cost = 成本
    .visited = 走訪次數
    .peak = 最多待處理格數
    .no_route = 沒有路徑
    .no_end = 沒有{ $end }
    .of_routes = { $verdict }（共 { $routes } 條路徑）
    .covered = 迷宮沒有{ $end }，所以每種搜尋都走訪了能到達的所有格子。
cli_check =
    .no_file = 沒有這個檔案；要直接提供答案，請用管線傳入，並把檔名寫成 -
    .search = 該搜尋相當於 { $flags }
    .nearest_search = 最接近的搜尋是 { $flags }
cli_no_route = 迷宮沒有路徑。
cli_no_end = 迷宮沒有{ $end }：請用 { $flag } ROW,COL 指定
    .or_maze_only = { $cause }，或加上 --maze-only
cli_no_setup = --setup：這個迷宮沒有初始畫面。可以在視窗中用「{ $menu } > { $item }」將它存入檔案
cli_gave_up = --algo { $search } 在走訪 { GROUPED($visits) } 次後放棄了：這個迷宮的走法太多，無法全部嘗試
cli_seed = 要再次產生同樣的迷宮，請加上 --seed { $seed }
cli_file =
    .extension = 檔名要以 { $extensions } 結尾，或用 --format 指定格式
    .is_source = { $file } 正是要讀取的檔案：請另選一個檔案來寫入
    .other_format = { $file } 現有的格式與要寫入的格式（{ $format }）不同：請另選一個檔案，或加上 --replace
    .exists = { $file } 已存在：要覆寫它，請加上 --replace
    .no_name = 請提供檔名
    .not_generated = 請先產生迷宮檔案，再用 `mazewright render` 繪製
cli_remedy =
    .either = 請用 { $flags } 指明
    .roles = 請用 --wall、--floor、--start 或 --goal 指定符號的意義
    .roles_like = 請用 --wall、--floor、--start 或 --goal 指定符號的意義；也許是 { $flags }
    .ends = 請用 --no-ends 略過它們，再用 --from 和 --to 另外指定
    .ends_with = 請用 { $flags } 讀取；或用 --no-ends 略過它們，再用 --from 和 --to 另外指定
    .lines = 請修改文字，或用 --lines FIRST-LAST 選出迷宮所在的行
    .lines_with = 請用 { $flags } 只讀取迷宮的部分
    .picture = 請提供 --corners 和 --grid ROWSxCOLS，或加上 --pixels，或在視窗中修正
    .picture_with = 請用 { $flags } 確認，或在視窗中檢查
    .case = 請用 --case 1 到 --case { $last } 選擇一個
    .case_or_join = 請用 --case 1 到 --case { $last } 選擇一個，或用 --join 合併成一個迷宮
scenario_matches = 在 { $count } 個公布的長度中，{ $search }的結果與 { $matches } 個一致。
scenario_bad_ends = 有 { $count } 題的起點或終點不在通道上，未進行搜尋。
scenario_error =
    .line = 第 { $line } 行
    .version = 情境檔案的第一行應為 `version 1`
    .empty = 檔案中沒有任何題目
    .fields = 每一題應依序列出分組、地圖、寬、高、起點 x y、終點 x y 和長度
    .size = 這一題的地圖是 { $wanted }，但目前的地圖是 { $size }
    .length = { $text } 不是長度

## Reading: why a file gives no maze

read_place = 第 { $line } 行第 { $column } 個字元
read_at = { $place }：{ $cause }
read_file_too_large = 檔案太大：上限為 1 GiB
read_empty = 檔案是空的
read_unknown_format = 這不是文字（UTF-8，或含 BOM 的 UTF-16），不是 .xlsx 活頁簿，也不是 PNG、BMP、GIF、JPEG、WebP、PBM 或 PGM 圖片
read_no_maze = 文字中沒有迷宮
read_no_such_case = 沒有第 { $number } 個迷宮：檔案中只有 { $count } 個
read_no_such_lines = 沒有第 { $first } 至 { $last } 行：文字只有 { $count } 行
read_too_many_lines = 文字太長：上限為 { GROUPED($most) } 行
read_bad_workbook = 無法當作 .xlsx 活頁簿讀取（{ $detail }）：請另存為 CSV
read_sheet_too_large = 工作表的儲存格超過 { GROUPED($most) } 個：請另存為 CSV
read_bad_picture = 無法讀取圖片，檔案可能已損毀（{ $detail }）
read_empty_picture = 圖片是空的
read_picture_too_large = { $width } × { $height } 像素的圖片太大：上限為 { GROUPED($most) } 像素
read_one_color = 圖片只有一種顏色，沒有牆
read_corner_order = 四個角必須從迷宮的左上角開始，依順時針排列
read_not_utf8 = 迷宮中有不是 UTF-8 編碼的符號：請將檔案另存為 UTF-8
read_not_octile = 只能讀取類型為 octile 的 Moving AI 地圖
read_not_a_number = 這裡應該是整數
read_wrong_height = 高度寫的是 { $stated }，但「map」之後有 { $found } 列
read_unclosed_bracket = 這個括號沒有閉合：串列可能不完整
read_too_many_symbols = 網格中的符號超過 255 種，不是迷宮
read_row_length = 這一列有 { $found } 格，但網格的寬度是 { $cols } 格
read_unknown_numbers = 這些數字既不是網格的大小，也不是起點和終點
read_no_grid = 這裡寫的大小是 { $rows } × { $cols }，但後面沒有網格
read_wrong_size = 這裡寫的大小是 { $rows } × { $cols }，但下方的網格是 { $height } × { $width }
read_no_wall_below = 圖中這些房間的下方沒有牆
read_line_width = 這一行與圖中其他行的寬度不同
read_wall_out_of_line = 這面牆沒有與其他牆對齊
read_crowded_room = 這個房間裡有不只一個符號

## Reading: questions

doubt_roles = 不知道 { $symbols } 代表什麼
    .and_more = 不知道 { $symbols } 等符號代表什麼
doubt_wall_digit = 0 和 1 都可能是牆
    .also = { $other }，而且 0 和 1 都可能是牆
doubt_costs_or_bits = 這些數字可能是格子的成本，也可能是以位元表示的牆
doubt_empty_row = 第 { $line } 行：這個空白列可能是通道，也可能只是標題下方的間隔
doubt_stray_numbers = 網格後面的數字不是一個起點和一個終點
doubt_cases = 文字中有 { $count } 個迷宮
doubt_unreadable_end =
    .start = 起點寫的是 { $text }，這不是一個格子
    .goal = 終點寫的是 { $text }，這不是一個格子
doubt_ends =
    .both = 起點和終點寫的是 { $start } 和 { $goal }，但{ $problem }
    .start = 起點寫的是 { $start }，但{ $problem }
    .goal = 終點寫的是 { $goal }，但{ $problem }
doubt_last = 最後
doubt_placing =
    .outside = 這超出了網格（{ $size }）的範圍
    .marked_elsewhere = 網格中的{ $end }標在另一個格子上
    .same_cell = 同一個格子不能既是起點又是終點
    .on_wall = { $end }在牆上
    .either_order = 兩個數字都可能是列號
    .either_base = 座標可能從 0 開始，也可能從 1 開始
doubt_no_grid = 圖片中找不到由直牆構成的網格
    .of_size = 圖片與 { $size }的網格不符
    .between_corners = 這四個角之間找不到網格
doubt_picture =
    .misfits = 圖片看起來是 { $shape }，但有 { $count } 處與這個網格不符
    .wall_color = 圖片看起來是 { $shape }，但不只一種顏色可能是牆
    .extent = 圖片看起來是 { $shape }，但看不出迷宮的邊界
    .scale = 圖片看起來是 { $shape }，但格子也可能更大
    .shape = 圖片看起來是 { $shape }，但這樣讀出來不像迷宮

## Reading: answers

answer_gap = 空白列只是間隔
answer_floor = 空白列是通道
answer_no_numbers = 忽略這些數字
answer_no_ends = 忽略這些座標
answer_join = 全部當作一個迷宮
answer_pixels = 每個像素是一格
    .tip = 不偵測縮放比例和邊界留白
answer_bits =
    .walls = 位元代表牆：上 { $up }、右 { $right }、下 { $down }、左 { $left }
    .passages = 位元代表開口：上 { $up }、右 { $right }、下 { $down }、左 { $left }
answer_case = 迷宮 { $number }：{ $rows } × { $cols }
answer_lines = 只讀第 { $first } 至 { $last } 行
answer_base = 從 { $first } 開始計數
answer_picture = { $shape }，{ $walls }
answer_many_symbols = 其他 { $count } 種符號

## Reading: how a file was read

reading_summary = { $form }：{ $notes }
reading_note_separator = ；
reading_role_separator = ，
reading_form =
    .ron = Mazewright RON
    .packed = 文字網格
    .wide = 每格兩個字元的文字網格
    .spaces = 以空格分隔的網格
    .commas = 以逗號分隔的網格
    .semicolons = 以分號分隔的網格
    .tabs = 以定位字元分隔的網格
    .bars = 以直線符號分隔的網格
    .list = 巢狀串列
    .thin_walls = 細牆，每個房間算 2 步
    .wall_bits = 以位元表示的牆，每個房間算 2 步
    .distances = 距離表
    .moving_ai = Moving AI 地圖
    .with_size = { $grid }（含列數和欄數）
    .picture = 圖片，{ $shape }
picture_shape =
    .pixels = 1 像素 1 格
    .cells = { $rows } × { $cols } 格
    .rooms = { $rows } × { $cols } 個房間（每個算 2 步）
picture_walls =
    .colored = 彩色的牆
    .dark = 深色的牆
    .light = 淺色的牆
symbol_space = 空格
role =
    .wall = 牆
    .floor = 通道
    .start = 起點
    .goal = 終點
    .cost = 成本
role_of_symbols =
    .wall = 牆 { $symbols }
    .floor = 通道 { $symbols }
    .start = 起點 { $symbols }
    .goal = 終點 { $symbols }
    .cost = 數字是成本
axes_order =
    .row_first = 先列後欄
    .column_first = 先欄後列
reading_note =
    .comments = 已略過註解
    .not_utf8 = 部分文字不是 UTF-8 編碼
    .field = 已略過欄位 { $first }
    .fields = 已略過欄位 { $first } 和另外 { $others } 個欄位
    .wall_bits = 位元的順序依相鄰房間推斷
    .distances = 沒有距離的格子是牆，0 是起點
    .empty_edge = 邊緣的空白列和空白欄是通道
    .case = 第 { $number } 個迷宮（共 { $count } 個）
    .only_lines = 只有第 { $first } 至 { $last } 行是迷宮
    .straightened = 已校正傾斜
    .paint = 其他顏色是通道
    .unclear = 有 { $count } 處看不清楚
reading_ends =
    .none = 沒有起點和終點
    .stated = 起點和終點取自檔案，座標從 { $first } 開始，先列後欄
    .stated_column_first = 起點和終點取自檔案，座標從 { $first } 開始，先欄後列
    .gaps = 起點和終點在外牆的兩個缺口
    .corners = 起點在左上角，終點在右下角
    .doors = 起點和終點在上下兩面牆的缺口
    .green_red = 綠色是起點，紅色是終點
    .green_other = 綠色是起點，另一個標記是終點
    .other_red = 紅色是終點，另一個標記是起點
    .green = 綠色是起點，沒有終點
    .red = 紅色是終點，沒有起點
    .marks = 起點和終點在兩個彩色標記處

## The import dialog

import_title = 如何讀取：{ $name }
import_open = 開啟
    .tip = 依這裡顯示的樣子開啟迷宮
import_caption = { $size }。{ $advice }
import_advice =
    .form = 請在左側設定。
    .cards = 請選擇正確的迷宮。
    .lines = 拖曳選取迷宮所在的行，或按一下它的第一行和最後一行。
    .picture = 把四個角拖曳到迷宮上。按一下牆來指定牆的顏色。
import_answer =
    .tip = 以這種方式讀取
    .asks_again = 之後還有一個問題
import_view_maze = 迷宮
    .tip = 檢視將要開啟的迷宮
import_view_lines = 文字行
    .tip = 檢視文字，並選取迷宮所在的行
    .name = 文字的各行
import_view_picture = 圖片
    .tip = 在圖片上檢視讀出的迷宮，並加以修正
    .name = 匯入的圖片
import_no_ends = 不推測起點和終點
    .tip = 只使用符號標示的起點和終點，忽略所有座標
import_reset = 重新開始
    .tip = 復原在這裡做的所有選擇
import_is_safe = 儲存時不會覆寫匯入的檔案。
import_grid =
    .rows = 列數
    .cols = 欄數
    .tip = 圖片中的數量。如果牆是細線，請以房間數計算
import_wall_color = 牆的顏色
    .tip = 按一下圖片中的牆即可變更
    .unknown = 請按一下牆
import_invert = 淺色部分是牆
    .tip = 把最淺的顏色當作牆
import_first_line = 起始行
    .tip = 迷宮從哪一行開始
import_last_line = 結束行
    .tip = 迷宮到哪一行結束
import_case = 第幾個（共 { GROUPED($count) } 個）
    .name = 迷宮的編號
    .tip = 要開啟檔案中的哪個迷宮
import_base = 座標起始值
    .tip = 第一列和第一欄的編號
    .choice = 左上角的格子是 { $first }, { $first }
import_axes = 順序
    .name = 座標順序
    .tip = 一組座標中哪個數字在前
import_symbols = 符號
import_role = { $symbol } 的意義
    .tip = 這個符號代表什麼
    .choice = 以這種方式讀取 { $symbol }
import_corner =
    .top_left = 左上角
    .top_right = 右上角
    .bottom_right = 右下角
    .bottom_left = 左下角
    .tip = 把它拖曳到迷宮的這個角，或用方向鍵移動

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
