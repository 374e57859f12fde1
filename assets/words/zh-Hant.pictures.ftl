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

search_end_outside = { $end }（第 { $row } 列，第 { $col } 欄，從 0 算起）在迷宮之外：迷宮只有 { $size }
search_end_on_wall = { $end }（第 { $row } 列，第 { $col } 欄，從 0 算起）在牆上
search_bad_weight = 權重必須是 0 到 100 之間的數，最多三位小數，例如 1.5
search_bad_order = 方向順序由字母 U、R、D、L 組成，每個各用一次，例如 RLDU
search_order_letters = 字母 U、R、D、L 要各用一次
search_order_lists = 請只貼上兩個陣列（如 dx 和 dy），或一個含四組數對的陣列
search_order_diagonals = 請只提供上下左右四個方向；斜向移動一律排在它們之後
search_order_moves = 這些位移量不是上、右、下、左各一次
