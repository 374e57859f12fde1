## The searches

search_bfs = 广度优先搜索
    .short = BFS
    .summary = 先访问最近的格子。找到的路径步数最少
search_bfs_early = BFS（提前停止）
    .short = 提前 BFS
    .summary = 终点一入队就停止。找到的路径步数最少
search_two_way = 双向 BFS
    .short = 双向 BFS
    .summary = 从两端同时搜索，直到相遇。找到的路径步数最少
search_dfs = 深度优先搜索
    .short = DFS
    .summary = 用递归尽量往深处走。能找到路径，但不一定最短
search_dfs_stack = DFS（出栈时访问）
    .short = 出栈 DFS
    .summary = 同一格可以多次入栈。能找到路径，但不一定最短
search_dfs_push = DFS（入栈时访问）
    .short = 入栈 DFS
    .summary = 把 BFS 的队列换成栈。能找到路径，但不一定最短
search_backtrack = 回溯法
    .short = 回溯
    .summary = 回退时取消标记。能找出所有路径，但很慢
search_deepening = 迭代加深搜索
    .short = 迭代加深
    .summary = 依次以深度 0、1、2… 为上限回溯。找到的路径步数最少
search_dijkstra = Dijkstra 算法
    .short = Dijkstra
    .summary = 先访问代价最小的格子。找到的路径代价最小
search_astar = A* 算法
    .short = A*
    .summary = 用估价函数引导的 Dijkstra。找到的路径代价最小
search_greedy = 贪心最佳优先搜索
    .short = 贪心
    .summary = 先访问离终点最近的格子。能找到路径，但不一定最短
search_wall = 右手法则
    .short = 右手法则
    .summary = 右手始终扶着墙走。有路径也可能找不到
search_listed = 你的程序
    .short = 你的程序
    .summary = 你自己的代码访问过的格子
search_family =
    .queue = 使用队列
    .stack = 使用栈
    .priorities = 使用优先队列
    .no_memory = 不记录走过的格子
search_number =
    .distance = 距离
    .depth = 深度
    .cost = 代价
    .tick = 时刻
search_frontier =
    .queue = 队列
    .stack = 栈
    .priorities = 优先队列
estimate_manhattan = 曼哈顿距离
    .summary = 行数之差加列数之差
estimate_octile = 对角距离
    .summary = 先斜着走，再直着走
estimate_euclidean = 欧几里得距离
    .summary = 两点之间的直线长度

## Pseudocode

code_visit_and_queue_start = 访问起点；队列 = [起点]
code_visit_and_stack_start = 访问起点；栈 = [起点]
code_visit_and_queue_both_ends = 访问起点和终点，各自入队
code_stack_is_start = 栈 = [起点]
code_frontier_is_start = 优先队列 = [起点]
code_while_queue_has_cells = 当队列不为空：
code_while_stack_has_cells = 当栈不为空：
code_while_frontier_has_cells = 当优先队列不为空：
code_for_each_layer_in_turn = 两端轮流，各扩展一层：
code_take_from_front = 当前格 = 队首出队
code_pop_the_top = 当前格 = 栈顶出栈
code_take_least_g = 当前格 = 取出 g 最小的
code_take_least_h = 当前格 = 取出 h 最小的
code_take_least_g_plus_h = 当前格 = 取出 g + h 最小的
code_if_visited_drop = 若当前格已访问：丢弃
code_visit_cell = 访问当前格
code_mark_cell = 标记当前格
code_if_goal_stop = 若当前格是终点：停止
code_if_it_is_goal_stop = 若它是终点：停止
code_if_goal_save_route = 若它是终点：记下路径
code_for_each_neighbour = 对每个相邻格：
code_else_for_each_neighbour = 否则，对每个相邻格：
code_if_sides_meet_stop = 若两端相遇：停止
code_if_wall_or_visited_skip = 若是墙或已访问：跳过
code_if_wall_or_marked_skip = 若是墙或已标记：跳过
code_if_wall_skip = 若是墙：跳过
code_visit_and_add_at_back = 访问它；加入队尾
code_visit_and_push = 访问它；入栈
code_push_it = 将它入栈
code_add_or_lower_g = 将它入队，或减小它的 g
code_add_if_new = 若未入过队：将它入队
code_dfs_start = dfs(起点)，dfs(当前格) 为：
code_dfs_neighbour = dfs(相邻格)
code_go_back = 从当前格回退
code_try_start = try(起点)，try(当前格) 为：
code_try_neighbour = try(相邻格)
code_unmark_and_go_back = 取消当前格的标记；回退
code_keep_shortest_route = 保留最短的路径
code_for_each_limit = 对上限 = 0, 1, 2, ...：
code_if_depth_below_limit = 若深度 < 上限：
code_if_limit_not_reached_stop = 若没有路径达到上限：停止
code_begin_and_find_wall = 从起点出发；找到一面墙
code_until_one_lap_is_done = 重复，直到绕完一圈：
code_for_right_ahead_left_back = 依次看右、前、左、后：
code_step_there = 走到那一格，然后继续
code_no_goal_along_wall = 沿这面墙到不了终点
code_nothing_left = 没有格子可以再试
code_one_side_has_nothing_left = 有一端没有格子可以再试
code_for_each_printed_cell = 对程序输出的每个格子：
code_printed_no_more = 输出到此结束

## How a search ended

outcome_route = { $steps } 步
outcome_no_route = 没有路径
outcome_none_found = 未找到路径
outcome_gave_up = 已放弃
outcome_missing = 没有{ $end }
outcome_least_cost = 代价最小
outcome_shortest = 最短
outcome_fewest_steps = 步数最少
outcome_as_short = 与最短路径一样短
outcome_as_few_steps = 步数恰好最少
outcome_longer = 比最短路径多 { $extra } 步
outcome_more_steps = 比最少步数多 { $extra } 步
outcome_missed = 漏掉了一条 { $steps } 步的路径
outcome_nothing_to_find = 确实没有路径
outcome_too_many_visits = 访问 { $visits } 次后放弃

## What a search cannot accept

search_end_outside = { $end }（第 { $row } 行，第 { $col } 列，从 0 数起）在迷宫之外：迷宫只有 { $size }
search_end_on_wall = { $end }（第 { $row } 行，第 { $col } 列，从 0 数起）在墙上
search_bad_weight = 权重应是 0 到 100 之间的数，最多三位小数，例如 1.5
search_bad_order = 方向顺序由字母 U、R、D、L 组成，每个各用一次，例如 RLDU
search_order_letters = 字母 U、R、D、L 要各用一次
search_order_lists = 请只粘贴两个数组（如 dx 和 dy），或一个含四对数的数组
search_order_diagonals = 请只给出上下左右四个方向；斜向移动总是排在它们之后
search_order_moves = 这些偏移量不是上、右、下、左各一次
