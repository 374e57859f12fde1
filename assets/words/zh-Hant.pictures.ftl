## The searches

search_bfs = 廣度優先搜尋
    .short = BFS
    .summary = 先走訪最近的格子。找到的路徑步數最少
search_bfs_early = BFS（提早停止）
    .short = 提早 BFS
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
    .short = 回溯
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
    .short = 貪婪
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
    .summary = 列數差加上欄數差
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
code_while_queue_has_cells = 當佇列不是空的：
code_while_stack_has_cells = 當堆疊不是空的：
code_while_frontier_has_cells = 當優先佇列不是空的：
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
code_for_each_limit = 對上限 = 0, 1, 2, ...：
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
    .only = 僅 { $name }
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
narration_no_origin = 沒有{ $end }，無法開始搜尋：請用{ $end }工具放置一個。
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
    .left = 退出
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
exam_costs = g 是目前為止的成本。
    .even = 每次移動的成本是 1。
    .entered = 每次移動的成本是所進入格子中的數字，沒有數字則為 1。
    .left = 每次移動的成本是所離開格子中的數字，沒有數字則為 1。
    .diagonal = 斜向移動的成本是它的 √2 倍。
    .ignored = 格子中的數字是成本，這個搜尋不考慮它們。
exam_estimate = h 是到最近的 { $target } 的{ $distance }（{ $how }）。
    .weighted = h 是到最近的 { $target } 的{ $distance }（{ $how }）乘以 { $weight }。
exam_manhattan = 曼哈頓距離
    .how = 列數差加上欄數差
exam_octile = 對角距離
    .how = 在空地上可以斜著走時的最短距離
exam_euclidean = 歐幾里得距離
    .how = 直線長度
exam_two_sides = { $origin } 這一端先擴展。把兩個佇列合起來，依取出的先後順序寫。
exam_steps = 步驟 0 加入最初的格子。之後每個步驟取出一格。
    .recursion = 每個步驟進入一格或退出一格。步驟 0 進入起點。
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
export_no_ticks = 時間軸到時刻 { $end } 就結束了：起始時刻不能比它晚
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
    .notes = 搜尋抵達第一個終點就停止。對 BFS 來說，那就是最近的終點。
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
    .notes = 把估計值乘以 3 後，A* 只走訪 15 格，但路徑的成本是 29，而 Dijkstra 的是 22。權重為 1 時，它能找到最低成本，要走訪 77 格。
