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

dialog_cancel_tip = 關閉，不做任何變更 (Esc)
dialog_close_tip = 關閉 (Esc)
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

restore_title = 要復原未儲存的迷宮嗎？
restore_reason = Mazewright 上次結束時沒有儲存這個迷宮。
restore_edited =
    .just_now = 最後一次編輯是在不到 1 分鐘前。
    .minutes = 最後一次編輯是在 { $count } 分鐘前。
    .hours = 最後一次編輯是在 { $count } 小時前。
    .days = 最後一次編輯是在 { GROUPED($count) } 天前。
restore_others = 另外還有 { $count } 個復原副本。
restore_untitled = 未命名
restore_one = 復原
    .tip = 把這個副本當成未儲存的迷宮開啟
restore_later = 稍後再說
    .tip = 保留副本，下次啟動時再詢問 (Esc)
restore_discard = 捨棄
    .tip = 刪除這個副本，刪除後無法取回
restore_all = 全部復原
    .tip = 開啟所有副本，每個各佔一個分頁
restore_now = 正在復原
restore_failed = 無法復原這個副本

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

notes_dialog = 標題和備註
notes_dialog_title = 標題
    .tip = 顯示在圖片和迷宮清單中的名稱
notes_dialog_notes = 備註
    .tip = 這個迷宮要說明什麼，或其他任何內容
notes_dialog_apply = 套用
    .tip = 套用標題和備註，可以復原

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
export_form_bare = 只要迷宮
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
    .steps = 第 0 步到第 { $last } 步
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
booklet_form_growth = 下一個迷宮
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
    .method = 把深度限制依序設為 0、1、2……反覆回溯，直到有路徑到達終點。
    .cost = 只需存一條路徑，但每一輪都要走遍限制以內的所有路徑。有環路時非常慢。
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
    .frontier = 「待處理」是指已經發現、還在排隊等待的格子。
    .queue = 在佇列中，等得最久的格子最先取出（先進先出）。
    .stack = 在堆疊中，最新的格子最先彈出（後進先出）。遞迴搜尋的堆疊就是目前的路徑。
    .g = g 是從起點走到這個格子的累計成本。
    .h = h 是從這個格子到終點的成本估計值，不考慮牆。
    .f = f 是 g + h，也就是經過這個格子的整條路徑的估計成本。
