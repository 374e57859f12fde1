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

search_end_outside = { $end }（第 { $row } 行第 { $col } 列，从 0 数起）在迷宫之外：迷宫只有 { $size }
search_end_on_wall = { $end }（第 { $row } 行第 { $col } 列，从 0 数起）在墙上
search_bad_weight = 权重应是 0 到 100 之间的数，最多三位小数，例如 1.5
search_bad_order = 方向顺序由字母 U、R、D、L 组成，每个各用一次，例如 RLDU
search_order_letters = 字母 U、R、D、L 要各用一次
search_order_lists = 请只粘贴两个数组（如 dx 和 dy），或一个含四对数的数组
search_order_diagonals = 请只给出上下左右四个方向；斜向移动总是排在它们之后
search_order_moves = 这些偏移量不是上、右、下、左各一次

## The words around a maze

picture_side =
    .left = 左侧
    .right = 右侧
picture_search_with_order = { $search }，{ $order }
picture_of_search = { $name }：{ $text }
picture_move_order = 方向顺序：{ $moves }
    .short = 顺序 { $order }
picture_difference = 差异
    .subtitle = 两种搜索画在同一个迷宫上
    .only = 仅 { $name }
    .both = 两者都访问
picture_visited = 已访问 { GROUPED($count) } 次
picture_waiting = { $frontier }中有 { GROUPED($count) } 格
picture_with_cost = { $outcome }，代价 { $cost }
picture_routes = { GROUPED($routes) } 条路径，最短 { $outcome }
picture_rooms = { GROUPED($rooms) } 个房间
picture_colours = 颜色表示{ $number }
    .visit_order = 颜色表示访问顺序
picture_numbers = 数字：{ $numbers }
    .waiting = 数字：{ $numbers }；等待中的格子显示 { $letter }
    .waiting_short = { $numbers }；等待中：{ $letter }
picture_numbers_are =
    .distances = 距离
    .depths = 深度
    .costs = 代价
    .ticks = 时刻
    .visit_order = 访问顺序
    .estimate = 估计值 h
picture_queue = 队列（队首在左）
    .named = { $name }：队列（队首在左）
picture_stack = 栈（栈顶在左）
    .named = { $name }：栈（栈顶在左）
picture_frontier = 优先队列（{ $letter } 最小的在左）
    .named = { $name }：优先队列（{ $letter } 最小的在左）
picture_only_visits = 只知道它访问了哪些格子
    .named = { $name }：只知道它访问了哪些格子
picture_no_frontier = 不用队列，也不用栈
    .named = { $name }：不用队列，也不用栈
picture_more = 还有 { GROUPED($count) } 格
picture_empty = 空

## Coordinates

coordinates_row = 行
coordinates_col = 列
coordinates_name = ({ $axes })，从 { $base } 开始
    .x_down = x 向下、y 向右，从 { $base } 开始
coordinates_cell = 第 { $row } 行第 { $col } 列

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
narration_gave_up = 访问 { GROUPED($visits) } 次后放弃。
narration_no_origin = 没有{ $end }，无法开始搜索：请用{ $end }工具放置一个。
narration_not_begun = 还没有访问任何格子。
narration_abridged = 访问 { GROUPED($visits) } 次后结束。时间轴只保留前 { GROUPED($kept) } 次。
narration_cell = { $cell }：{ $facts }
    .with_number = { $cell }：{ $number }，{ $facts }
    .cost_and_estimate = 代价 { $cost }，h { $h }
    .visited_at = 在时刻 { GROUPED($tick) } 访问
    .unmarked = 标记已取消
    .not_until = 到时刻 { GROUPED($tick) } 才访问
    .visited = 已访问
    .later = 稍后才访问
    .never = 始终未访问
narration_visit_and_add = 访问 { $cell }，并将它加入{ $frontier }。
    .toward = { $way }：访问 { $cell }，并将它加入{ $frontier }。
narration_step = { $way }：走到 { $cell }。
narration_mark = 标记 { $cell }。
narration_visit = 访问 { $cell }。
narration_add = 将 { $cell } 加入{ $frontier }。
    .ranked = 将 { $cell } 加入{ $frontier }（{ $priority }）。
    .toward = { $way }：将 { $cell } 加入{ $frontier }。
    .toward_ranked = { $way }：将 { $cell } 加入{ $frontier }（{ $priority }）。
narration_improve = { $way }：找到了去 { $cell } 代价更小的走法，更新为 { $priority }。
narration_keep = { $way }：{ $cell } 已在等待（{ $priority }）。
narration_take = 从{ $frontier }中取出 { $cell }。
    .ranked = 从{ $frontier }中取出 { $cell }（{ $priority }）。
narration_discard = { $cell } 已访问过：丢弃。
narration_begin = 从 { $cell } 开始。
narration_call = { $way }：进入 { $cell }。
narration_go_back = 从 { $cell } 回退。
    .unmark = 取消 { $cell } 的标记，然后回退。
narration_skip =
    .edge = { $way }：超出了迷宫边界。
    .wall = { $way }：{ $cell } 是墙。
    .corner = { $way }：墙角挡住了去 { $cell } 的路。
    .other_start = { $way }：{ $cell } 是另一个起点。
    .marked = { $way }：{ $cell } 已标记。
    .visited = { $way }：{ $cell } 已访问过。
narration_not_goal = { $cell } 不是{ $end }。
narration_goal = { $cell } 是{ $end }。
    .route = { $cell } 是{ $end }：这是第 { GROUPED($route) } 条路径。
narration_meet = 两端在 { $from } 和 { $cell } 相遇。
narration_deepen = 重新开始，深度上限为 { GROUPED($limit) }。
narration_at_limit = { $cell } 已到深度上限 { GROUPED($limit) }：不再深入。
narration_started = 从 { $cell } 出发。
    .with_limit = 从 { $cell } 出发，深度上限为 { GROUPED($limit) }。
narration_entered = 进入了 { $cell }。
    .after_going_back = 回退 { GROUPED($count) } 格，然后进入了 { $cell }。
    .goal = 进入了 { $cell }：它就是{ $end }。
narration_visited = 访问了 { $cell }。
narration_stepped = 走到了 { $cell }。
narration_added = 将 { $cell } 加入{ $frontier }，它也与 { $from } 相邻。
    .after_one = 取出 { $from }，加入与它相邻的 { $cell }。
    .after_more = 取出的 { GROUPED($count) } 格没有新的相邻格；再取出 { $from }，加入 { $cell }。
    .goal = 将 { $cell } 加入{ $frontier }：它就是{ $end }。
narration_took = 从{ $frontier }中取出 { $cell }。
    .after_dropping = 丢弃 { GROUPED($count) } 个已访问的格子，再取出 { $cell }。
    .goal = 从{ $frontier }中取出 { $cell }：它就是{ $end }。
    .goal_after_more = 依次取出 { GROUPED($count) } 格；最后的 { $cell } 就是{ $end }。
narration_then =
    .nothing = 没有加入新格子。
    .added = 加入了 { $added } 格。
    .improved = 减小了 { $improved } 格的代价。
    .both = 加入了 { $added } 格，减小了 { $improved } 格的代价。
narration_end =
    .listed = 程序的输出到此结束。
    .routes = 试遍了所有走法，共找到 { GROUPED($routes) } 条路径。
    .lap = 绕完了一圈。
    .lap_in_vain = 绕完了一圈，没有遇到{ $end }。
    .one_side = 有一端已没有格子可以再试。
    .no_route = { $frontier }已空：通往{ $end }的路都被墙挡住了。
    .all_visited = { $frontier }已空：能到达的格子都已访问。

## Exports

export_fonts = Microsoft YaHei, PingFang SC, Hiragino Sans GB, Noto Sans CJK SC, Noto Sans SC, Source Han Sans SC, WenQuanYi Micro Hei
export_untitled = 迷宫
export_key = 答案

## Worksheets and booklets

print_task = 找出从 S 到 T 的路。
    .costs = 找出从 S 到 T 代价最小的路。每走一步代价为 1；走进有数字的格子时，代价就是那个数字。
    .costs_of_rooms = 找出从 S 到 T 代价最小的路。每个房间和每道门的代价为 1；标有数字的，代价就是那个数字。
    .no_corners = 可以斜着走，但不能擦过墙角。
    .diagonals = 可以斜着走。
print_rooms = { GROUPED($rooms) } 个房间（{ $outcome }）
print_booklet = 迷宫集
print_puzzle = 迷宫 { $number }
print_key = 答案 { $number }
print_difficulty = 难度 { $figure }。
print_unsolvable = 迷宫 { $numbers } 中没有从 S 到 T 的路径
paper_trade = 6 × 9 英寸
paper_no_length = 请给出数值和单位，例如 10mm、1.5cm、0.5in 或 2pt
paper_unknown = 请给出 a3、a4、a5、b5、letter 或 legal，或者带单位的宽和高，例如 6x9in 或 297x210mm
paper_out_of_range = 必须在 { $least } 到 { $most } 之间

## Exams

exam_name = 姓名
exam_question = 请手动模拟这个搜索，填写表格；如果找到路径，请把它画出来。
    .first_steps = 请手动模拟这个搜索的前几步，并填写表格。
exam_table_note = 表格不一定要填满。如果不够用，请另附纸张。
    .first_steps = 如果搜索提前结束，剩下的行留空即可。
exam_key_order = 方向顺序 { $order }
exam_column =
    .step = 步骤
    .cell = 格子
    .taken = 出队
    .added = 入队
    .popped = 出栈
    .pushed = 入栈
    .left = 退出
    .entered = 进入
    .queue = 此后的队列（从队首写起）
    .stack = 此后的栈（从栈顶写起）
    .frontier = 此后的优先队列（按出队顺序写）
exam_moves = 方向顺序：{ $moves }。
    .no_diagonals = 不能斜向移动。
    .no_corners = 然后是{ $moves }；斜向移动时，两旁的格子都不能是墙。
    .diagonals = 然后是{ $moves }；即使两旁都是墙，也可以斜向移动。
exam_cells = 灰色的格子是墙。格子写成 ({ $axes })，从 { $base } 开始编号。
exam_ends = 起点是 { $origin }，终点是 { $target }。
    .no_goal = 起点是 { $origin }。没有终点。
    .cover_all = 起点是 { $origin }，终点是 { $target }，但到达终点后不要停止。
    .several = 有多个起点或终点时，按从上到下、从左到右的顺序处理。
exam_costs = g 是目前为止的代价。
    .even = 每次移动的代价是 1。
    .entered = 每次移动的代价是所进入格子中的数字，没有数字则为 1。
    .left = 每次移动的代价是所离开格子中的数字，没有数字则为 1。
    .diagonal = 斜向移动的代价是它的 √2 倍。
    .ignored = 格子中的数字是代价，这个搜索不考虑它们。
exam_estimate = h 是到最近的 { $target } 的{ $distance }（{ $how }）。
    .weighted = h 是到最近的 { $target } 的{ $distance }（{ $how }）乘以 { $weight }。
exam_manhattan = 曼哈顿距离
    .how = 行数之差加列数之差
exam_octile = 对角距离
    .how = 在空地上可以斜着走时的最短距离
exam_euclidean = 欧几里得距离
    .how = 直线长度
exam_two_sides = { $origin } 这一端先扩展。把两个队列合起来，按出队的先后顺序写。
exam_steps = 步骤 0 加入最初的格子。之后每个步骤取出一格。
    .recursion = 每个步骤进入一格或退出一格。步骤 0 进入起点。
    .priorities = 步骤 0 加入起点。每个等待中的格子都要写上它的 { $priority }。
    .walking = 步骤 0 是起点。之后每个步骤移动一次。
exam_ties =
    .oldest = 值相同时，取最先加入的格子。
    .newest = 值相同时，取最后加入的格子。
    .lowered = g 被减小的格子算作重新加入。
exam_wall = 先沿方向顺序中的第一个方向走，直到身旁有墙或边界，再用右手扶住它。如果有好几面，选方向顺序中最靠前的。

## Why no picture was made

export_too_large = 每格 { $cell } 像素时图片太大：上限是 { $limit }；可以改用每格 { $largest } 像素
    .at_any_size = 每格 { $cell } 像素时图片太大：上限是 { $limit }；可以改用自动的格子大小
export_limit =
    .pixels = { GROUPED($pixels) } 像素
    .gif = { GROUPED($pixels) } 像素，且每边不超过 { GROUPED($side) } 像素（GIF）
    .marked_cells = { GROUPED($cells) } 个带标记的格子（SVG 或 PDF）
export_too_large_to_print = { $size }的迷宫太大，无法打印：{ $paper } 纸最多容纳 { $rows } 行 × { $cols } 列；屏幕图片则不限大小
export_too_large_for_exam = { $size }的迷宫太大，无法出试卷：一张试卷最多容纳 { $most } 行 × { $most } 列
export_exam_of_one_search = 一份试卷只能考一种搜索
export_exam_needs_end = 试卷需要从{ $end }开始搜索，但迷宫中没有{ $end }
export_exam_paper = 试卷需要纵向的 A4、Letter 或更大的纸张
export_trace_too_long = 表格会超过 { $most } 页：请把最后一个步骤提前
export_no_ticks = 时间轴到时刻 { $end } 就结束了：起始时刻不能比它晚
export_too_many_slides = 时刻 { $first } 到 { $last } 需要 { $count } 张幻灯片，而这个迷宫最多 { $most } 张：请缩小范围，例如 { $first } 到 { $fitting }
export_needs_pdf = 共有 { $pages } 页，而只有 PDF 才能有多页
export_nothing_to_animate = GIF 展示的是搜索过程，所以需要一种搜索，并使用屏幕样式
export_past_the_timeline = 这个搜索的时间轴只保留前 { GROUPED($visits) } 次访问和最终结果
export_no_mazes = 小册子至少要有一个迷宫
export_booklet_too_large = 这些迷宫共有 { GROUPED($cells) } 格，而一本小册子最多 { GROUPED($most) } 格：请分成几本
export_not_written = 无法写入图片
export_not_made = 无法生成图片：{ $cause }
export_no_font = 已安装的字体都无法显示 { $language }：请安装一种（如 Noto Sans CJK），或改用英文导出
export_missing_glyphs = 已安装的字体中都没有字符“{ $characters }”，所以它们没有显示：请安装含有这些字符的字体

## The examples

example_forks_and_loops = 岔路与环路
    .notes = 有了环路，路径就不止一条。BFS 的路径是 22 步；DFS 遇到岔路就走第一条，结果是 50 步。
example_the_long_way = 舍近求远
    .notes = 终点只有 4 步远，但 DFS 先往上走，结果走了 124 步。
example_lucky_guess = 一猜就中
    .notes = 每次先试的方向都是对的：DFS 只访问 41 格。BFS 找到同样长的路径，却要访问 161 格。
example_sealed_room = 密室
    .notes = 没有路径，所以两种搜索都会访问所有能到达的格子。试着擦掉密室的一格墙。
example_open_field = 空地
    .notes = 没有墙时，BFS 呈菱形向外扩展，DFS 则来回折返。
example_spiral = 螺旋
    .notes = 没有岔路时，两种搜索的走法相同。但队列里只有一个格子，栈里却存着所有格子。
example_courtyard = 庭院
    .notes = 出口只有一个，出去后可以向左或向右。改变方向顺序，DFS 就会走另一条路径。
example_two_lanes = 两条小巷
    .notes = 有好几条路径都是 8 步。从终点开始搜索，就能看到每一格离终点还有多远。
example_four_exits = 四个出口
    .notes = 搜索到达第一个终点就停止。对 BFS 来说，那就是最近的终点。
example_labyrinth = 大迷宫
    .notes = 共有四万格。运行一下，看 BFS 层层扩展、DFS 一路深入，再放大看格子里的数字。
example_every_route = 所有路径
    .notes = 回溯法会取消标记，所以能试遍全部 60 条路径，留下最短的一条（7 步），为此要访问 433 次。DFS 访问 10 次就停止，路径是 9 步。
example_three_ways_down = 三种 DFS
    .notes = 递归写法的路径是 17 步。出栈时访问的写法先试最后一个方向，路径是 13 步。再选“DFS（入栈时访问）”：路径是 11 步。
example_stop_early = 提前停止
    .notes = 两者找到的路径都是 5 步。终点入队时就停止，要访问 42 格；等到终点出队才停止，要访问 61 格。
example_meet_halfway = 中途相遇
    .notes = 两个小菱形的面积比一个大菱形小。同样是 8 步的路径，BFS 访问 162 格，双向 BFS 只访问 81 格。
example_deeper_each_time = 逐次加深
    .notes = 迭代加深和 BFS 一样找到 4 步的路径。它最多只存 5 格，而 BFS 要存 9 格。但它每轮都从头开始，所以要访问 68 次，而 BFS 只要 28 次。
example_the_island = 孤岛
    .notes = 终点周围的墙不与其他墙相连。按右手法则绕完一圈也碰不到它们。BFS 能找到一条 16 步的路径。
example_marsh = 沼泽
    .notes = 走进沼泽的代价更高。BFS 为了步数最少而穿过沼泽；Dijkstra 找到的路径代价最小。
example_the_cup = 杯形陷阱
    .notes = A* 绕过了杯子。贪心搜索一头走进杯子里，所以路径更长。
example_too_sure = 过于自信
    .notes = 把估计值乘以 3 后，A* 只访问 15 格，但路径的代价是 29，而 Dijkstra 的是 22。权重为 1 时，它能找到最小代价，要访问 77 格。
