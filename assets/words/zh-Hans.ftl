### Simplified Chinese, model-made, in the words of mainland textbooks.

## The language

language = 简体中文
    .in_english = Simplified Chinese
    .locales = zh
language_unknown = 没有“{ $tag }”这种语言：请从 { $known } 中选择
language_menu = 语言
    .tip = 选择窗口和导出内容的语言（Language）
language_of_system = 跟随系统
    .tip = 使用计算机设置的语言
language_no_font = 没有 { $language } 的字体
    .advice = 已安装的字体都不含这种语言的文字，所以窗口仍使用英文。请安装一种字体（中文可用 Noto Sans CJK），然后重新启动 Mazewright。

## Words that many parts share

cancel = 取消
close = 关闭
cancelled = 已取消
out_of_memory = 内存不足：这项操作需要约 { $megabytes } MB 可用内存
list_separator = 、
list_and = { $first }和{ $last }
list_or = { $first }或{ $last }
sentence_gap = { "" }

## The grid

end_start = 起点
end_goal = 终点
direction =
    .up = 上
    .right = 右
    .down = 下
    .left = 左
    .up_right = 右上
    .down_right = 右下
    .down_left = 左下
    .up_left = 左上
maze_size = { $rows } 行 × { $cols } 列
maze_empty = 迷宫是空的：至少要有一行一列
maze_too_large = { $rows } × { $cols } 的迷宫太大：每边最多 { GROUPED($side) } 格，总共最多 { GROUPED($cells) } 格（{ GROUPED($square) } 的平方）
    .in_browser = { $rows } × { $cols } 的迷宫太大：在浏览器中，每边最多 { GROUPED($side) } 格，总共最多 { GROUPED($cells) } 格（{ GROUPED($square) } 的平方）。桌面版可以打开更大的迷宫
maze_ragged_row = 这一行有 { $found } 格，而其他行有 { $expected } 格
maze_unknown_symbol = { $symbol } 不是迷宫符号：请用 # 表示墙，用 . 表示通路，或用 S、T、2 到 9

## The File menu

menu_file = 文件
    .tip = 打开、保存和导出
menu_new = 新建…
    .tip = 新建一个空白迷宫
menu_open = 打开…
    .tip = 选择示例、最近用过的迷宫或文件
menu_browse = 打开文件…
    .tip = 打开 RON、文本、电子表格、地图或图片
menu_reread = 更改读取方式…
    .tip = 换一种方式读取导入的迷宫
menu_save = 保存
    .tip = 将迷宫保存为 RON 文件
menu_save_as = 另存为…
    .tip = 用另一个名称保存迷宫
menu_close_tab = 关闭标签页
    .tip = 关闭这个迷宫
menu_export_maze = 导出迷宫…
    .tip = 保存或复制迷宫，供其他程序使用，或作为竞赛题的输入
menu_export_picture = 导出图片、幻灯片或试卷…
    .tip = 制作图片、动画、幻灯片、练习纸或试卷
menu_booklet = 导出小册子…
    .tip = 制作由易到难的迷宫 PDF，并附答案
menu_copy_link = 复制链接
    .tip = 复制一个链接，打开后就是这个迷宫现在的样子
menu_quit = 退出
    .tip = 关闭窗口

## The Edit menu

menu_edit = 编辑
    .tip = 撤销、剪贴板、选区和工具
menu_undo = 撤销
    .tip = 撤销上一次编辑
    .named = 撤销“{ $edit }”
menu_redo = 重做
    .tip = 重做刚撤销的编辑
    .named = 重做“{ $edit }”
menu_cut = 剪切
    .tip = 把选区移到剪贴板
menu_copy = 复制
    .tip = 把选区或整个迷宫复制为文本网格
menu_copy_picture = 复制为图片
    .tip = 复制窗格现在的画面
menu_paste = 粘贴
    .tip = 打开剪贴板中的迷宫；使用“选择”工具时，则粘贴到当前迷宫中
menu_delete = 删除
    .tip = 把选区变成通路
menu_select_all = 全选
    .tip = 选择整个迷宫
menu_deselect = 取消选择
    .tip = 不再选中这些格子
menu_crop = 裁剪到选区
    .tip = 只保留选中的格子
menu_tools = 工具
    .tip = 点击迷宫时做什么
tool_pencil = 铅笔
    .tip = 点击可添加或去掉墙；拖动可画墙，沿着墙拖动可擦除
    .hint = 拖动画墙 · 右键拖动擦除 · 拖动 S 或 T 可移动它
tool_eraser = 橡皮擦
    .tip = 把墙和地形变成通路
    .hint = 拖动擦除 · Shift+点击擦除一条直线
tool_line = 直线
    .tip = 画一道直墙
    .hint = 拖出一道直墙 · 右键拖动擦除 · Esc 取消
tool_box = 矩形
    .tip = 用墙画一个矩形
    .hint = 从一角拖到对角 · 右键拖动擦除 · Esc 取消
tool_fill = 填充
    .tip = 填充一片连通的区域
    .hint = 点击区域将它填满，点击墙将它去掉
tool_terrain = 地形
    .tip = 画出进入代价更高的通路
    .hint = 拖动画出高代价的通路 · 只有 Dijkstra 和 A* 会避开它
tool_select = 选择
    .tip = 选择一个矩形区域来移动、复制或旋转
    .hint = 拖动选择 · 拖动选区可移动它
tool_start = 起点
    .tip = 放置起点
    .hint = 点击放置起点 · Shift+点击再加一个 · 右键点击删除
tool_goal = 终点
    .tip = 放置终点
    .hint = 点击放置终点 · Shift+点击再加一个 · 右键点击删除
menu_larger_brush = 加大画笔
    .tip = 画笔加宽一格
menu_smaller_brush = 缩小画笔
    .tip = 画笔缩窄一格
menu_filled_box = 实心矩形
    .tip = 画实心矩形，而不只是边框
menu_mirror_left_right = 左右对称绘制
    .tip = 同时在左右两边绘制
menu_mirror_top_bottom = 上下对称绘制
    .tip = 同时在上下两边绘制

## The View menu

menu_view = 视图
    .tip = 缩放、窗格、坐标和主题
menu_zoom_in = 放大
    .tip = 让格子变大
menu_zoom_out = 缩小
    .tip = 让格子变小
menu_fit = 适应窗口
    .tip = 显示整个迷宫
menu_go_to = 转到格子…
    .tip = 按坐标查找格子
menu_alone = 只看{ $search }
    .left = 只看左侧搜索
    .right = 只看右侧搜索
    .tip = 只显示这一个搜索
menu_side_by_side = 并排
    .tip = 同时显示两个搜索
menu_difference = 差异
    .tip = 把两个搜索画在同一个迷宫上
menu_pseudocode = 伪代码
    .tip = 显示各搜索的代码，并标出当前行
menu_thin_walls = 细墙
    .tip = 把偶数行和偶数列画窄，让墙成为房间之间的细线
menu_coordinates = 坐标
    .tip = 如何表示格子的位置
menu_theme = 主题
    .tip = 浅色或深色
menu_theme_system = 跟随系统
    .tip = 使用系统的主题
menu_theme_light = 浅色
    .tip = 白底深色字
menu_theme_dark = 深色
    .tip = 深底浅色字
menu_side_panel = 侧边栏
    .tip = 显示或隐藏右侧的面板
menu_present = 演示模式
    .tip = 隐藏工具并放大数字
menu_next_tab = 下一个迷宫
    .tip = 显示下一个标签页。演示时也可按 Enter
menu_previous_tab = 上一个迷宫
    .tip = 显示上一个标签页。演示时也可按 Backspace

## The Maze menu

menu_maze = 迷宫
    .tip = 生成、分析和变换迷宫
menu_generate = 生成…
    .tip = 生成一个迷宫，或用迷宫填充选区
menu_analyse = 分析
    .tip = 统计路径、死胡同、环路和封闭区域
menu_notes = 标题和备注…
    .tip = 给迷宫命名并添加说明
menu_keep_setup = 设为初始视图
    .tip = 让迷宫打开时使用当前的搜索、图层、坐标和时刻
menu_show_setup = 回到初始视图
    .tip = 回到迷宫打开时的视图
menu_remove_setup = 移除初始视图
    .tip = 让迷宫按各人自己的设置打开
menu_resize = 调整大小…
    .tip = 增加或删去行和列
menu_add_border = 添加外墙
    .tip = 在迷宫四周加一圈墙
menu_invert = 反转
    .selection = 反转选区内的格子
    .tip = 把墙和通路互换
menu_clear = 清空
    .tip = 去掉所有的墙和地形
menu_swap_ends = 交换起点和终点
    .tip = 把起点变成终点，把终点变成起点
menu_flip_left_right = 水平翻转
    .tip = 左右翻转选区或整个迷宫
menu_flip_top_bottom = 垂直翻转
    .tip = 上下翻转选区或整个迷宫
menu_clockwise = 顺时针旋转
    .tip = 把选区或整个迷宫向右旋转 90°
menu_anticlockwise = 逆时针旋转
    .tip = 把选区或整个迷宫向左旋转 90°

## The Search menu

menu_search = 搜索
    .tip = 检查自己的搜索、做练习、播放搜索过程
menu_check = 检查我的答案
    .tip = 粘贴你程序的输出，看看错在哪里
menu_predict = 练习：预测搜索过程
    .tip = 点击搜索接下来访问的格子，并了解原因
menu_walk = 练习：自己走迷宫
    .tip = 自己找一条路径，再与 BFS 和 DFS 比较
menu_restart = 从头运行
    .tip = 重新播放搜索过程
menu_play = 播放或暂停
    .tip = 播放或暂停
menu_step = 单步前进
    .tip = 前进一次访问或一行
menu_step_back = 单步后退
    .tip = 后退一次访问或一行
menu_by_line = 逐行执行
    .tip = 每次只执行一行伪代码，而不是完成一次访问
menu_step_line = 前进一行
    .tip = 执行一行伪代码
menu_step_line_back = 后退一行
    .tip = 退回一行伪代码
menu_to_start = 跳到开头
    .tip = 跳到第一次访问之前
menu_to_end = 跳到结尾
    .tip = 跳到搜索结束时
menu_faster = 加快
    .tip = 每秒播放更多格子
menu_slower = 减慢
    .tip = 每秒播放更少格子
menu_jump = 跳转到
    .tip = 跳到某个关键时刻
menu_next_layer = BFS 的下一层
    .tip = 跳到离起点更远一步的那一层
menu_previous_layer = BFS 的上一层
    .tip = 跳到离起点更近一步的那一层
menu_next_dead_end = DFS 的下一个死胡同
    .tip = 跳到 DFS 下一次必须回溯的时刻
menu_first_difference = 第一处不同
    .tip = 跳到两个搜索第一次出现不同的时刻
menu_to_pointed = 访问此格子的时刻
    .tip = 跳到鼠标所指的格子被访问的时刻
menu_copy_result = 复制结果
    .tip = 把搜索结果复制为文本
menu_copy_route = 复制路径
    .of = 复制{ $search }的路径
    .tip = 复制路径上的格子，每行一个
menu_copy_moves = 复制移动序列
    .of = 复制{ $search }的移动序列
    .tip = 把路径复制为 RRDL 这样的字母
menu_copy_table = 复制数字表
    .of = 复制{ $search }的数字表
    .tip = 复制每个格子的数字，没有数字的记为 -1
menu_copy_visit_order = 复制访问顺序
    .of = 复制{ $search }的访问顺序
    .tip = 复制每次访问的格子，每行一个
menu_copy_trace = 复制过程表
    .of = 复制{ $search }的过程表
    .tip = 复制考试要求填写的表格：每次取出的格子、加入的格子，以及队列或栈的内容

## The Help menu

menu_help = 帮助
    .tip = 搜索算法、快捷键和版本
menu_guide = 搜索算法的原理
    .tip = 各种搜索能保证什么、开销多大，以及术语的含义
menu_tour = 新手引导
    .tip = 介绍如何绘制、播放和更换搜索
menu_shortcuts = 快捷键
    .tip = 列出所有按键和鼠标操作
menu_about = 关于 Mazewright
    .tip = 版本和许可证
menu_tip_with_keys = { $tip }（{ $keys }）

## Edits, as Undo and Redo name them

edit_draw = 画墙
edit_erase = 擦除
edit_terrain = 画地形
edit_line = 直线
edit_box = 矩形
edit_fill = 填充
edit_move_start = 移动起点
edit_move_goal = 移动终点
edit_add_start = 添加起点
edit_add_goal = 添加终点
edit_move = 移动
edit_remove_end = 删除起点或终点
edit_flip = 翻转
edit_rotate = 旋转
edit_resize = 调整大小
edit_crop = 裁剪
edit_notes = 标题和备注
edit_remove_walls = 拆墙
edit_generate = 生成
edit_impossible = 无法执行“{ $edit }”
edit_no_selection = 没有选中任何格子
edit_does_not_fit = 这个迷宫放不下这些格子
edit_lost =
    .starts = 删除了 { GROUPED($starts) } 个起点。
    .goals = 删除了 { GROUPED($goals) } 个终点。
    .both = 删除了 { GROUPED($starts) } 个起点和 { GROUPED($goals) } 个终点。
    .steps = 为了节省内存，最早的 { GROUPED($steps) } 次编辑已无法撤销。

## The pointer and the cell cursor, on the sheet of shortcuts

gesture_draw = 添加或去掉墙；绘制或擦除
    .how = 点击；拖动
gesture_erase = 擦除；删除起点或终点
    .how = 右键拖动
    .keys = Backspace
gesture_line = 从上一笔画直线
    .how = Shift+点击
gesture_add_end = 再加一个起点或终点
gesture_jump = 跳到访问某格的时刻
    .how = Ctrl+点击
gesture_zoom = 缩放
    .how = 滚轮；双指捏合
gesture_pan = 平移
    .how = 中键拖动；Space+拖动
gesture_touch = 在触控板或触摸屏上平移
    .how = 双指滑动
cursor_move = 移动格子光标
    .keys = 方向键
cursor_leap = 一次移动十格
    .keys = Ctrl+方向键
cursor_drag = 用当前工具拖动
    .keys = Shift+方向键
cursor_use = 使用工具；完成图形或移动
    .keys = Enter
cursor_line = 接着画直线；添加起点或终点
    .keys = Shift+Enter
cursor_controls = 转到控件；返回迷宫
    .keys = Tab；Esc

## Commands that say something

about =
    .purpose = 画一个迷宫，比较各种搜索如何走出它。
    .licence = Mazewright 是自由软件，采用 MIT 许可证。所用的 Inter 字体采用 SIL Open Font License。
    .command_line = 要了解命令行用法，请运行：mazewright --help
jump_no_later_layer = 后面没有更多的层了
jump_no_earlier_layer = 前面没有更多的层了
jump_no_dead_end = 后面没有死胡同了
jump_no_difference = 两个搜索访问的格子和顺序完全相同
jump_too_late = { $search }访问{ $cell }的时刻超出了时间轴的范围
jump_never = { $search }从未访问{ $cell }
input_drop_refused = 请先关闭对话框，再把文件拖进来
input_keys_ignored = 这个对话框打开之前按下的键没有生效
paste_refused = 没有粘贴任何内容
    .by_browser = 浏览器不允许通过菜单读取剪贴板。请用键盘粘贴。
    .too_long = 文本太长，这个输入框放不下。
paste_working = 正在粘贴
paste_into_maze = 已粘贴到这个迷宫中。要把它作为新迷宫打开，请先换一种工具再粘贴。
copy_working = 正在复制
    .picture = 正在绘制图片
copy_failed = 无法复制
    .picture = 无法复制图片
    .visit_order = 共有 { GROUPED($visits) } 次访问，访问顺序太长。请换一个小一些的迷宫。
    .trace = 共有 { GROUPED($visits) } 次访问，过程表太长。请换一个小一些的迷宫。
copy_done =
    .selection = 已复制选区
    .maze = 已复制迷宫。
    .picture = 已复制图片
    .route = 已复制{ $search }的路径，坐标格式：{ $coordinates }
    .moves = 已复制{ $search }的移动序列
    .table = 已复制{ $search }的{ $number }表
    .visit_order = 已复制{ $search }的访问顺序，坐标格式：{ $coordinates }
    .trace = 已复制{ $search }的过程表，坐标格式：{ $coordinates }

## Tabs and banners

tab_untitled = 未命名
tab_show = 显示“{ $name }”
tab_close = 关闭“{ $name }”
tab_unsaved = 有尚未保存的更改。
tab_is_last = 这是最后一个迷宫
tab_is_first = 这是第一个迷宫
tab_place = 第 { $place } 个，共 { $count } 个：{ $name }
tab_too_many = 无法打开更多迷宫
    .cause = 已经打开了 { $most } 个。请先关闭一些。
tab_no_memory = 无法处理 { $size }的迷宫
    .cause = { $error }。当前的迷宫没有改动。
tab_setup_kept = 以后这个迷宫会以当前视图打开。保存后才会写入文件。
banner_setup_unused = 迷宫是完整的，但无法使用它的初始视图：{ $error }
banner_no_recovery = 无法保存恢复副本，请经常保存：{ $error }
banner_dismiss = 关闭提示
    .tip = 隐藏这条消息
banner_change = 更改…
    .name = 更改读取方式

## Controls

control_choose = 请选择
control_progress = 进度
control_too_long = 这段文本太长，无法在这里编辑，将保持原样。
control_full = 输入框已满：最多 { GROUPED($limit) } 个字符。
control_value = { $name }：{ $shown }

## The options of the tools

tool_selection = 选区
tool_mirror = 对称
tool_size = 大小
    .name = 画笔大小
    .tip = 画笔的宽度，以格为单位（[ 和 ]）
tool_cost = 代价
    .name = 地形代价
    .tip = 进入所画通路的代价
tool_filled = 实心

## The status bar

status_zoom = 缩放
status_size = 大小
status_coordinates = 格子的坐标：{ $axes }
    .tip = 选择如何表示格子的位置
    .row_col = 先行后列
    .x_across = x 是列，与函数图像一致
    .x_down = x 是行，与许多教材一致
status_number = { $search }：{ $number }
status_selected = 已选择 { $rows } × { $cols }

## The side panel

page_solver = 求解
    .tip = 选择并比较搜索算法
page_analysis = 分析
page_check = 检查
page_tab = “{ $page }”页
solver_side_by_side = 并排
solver_restart = 从头运行
solver_order = 方向顺序
solver_right_order = 右侧顺序
solver_more = 更多选项
    .tip = 从哪一端开始搜索、斜向移动，以及各窗格的方向顺序
solver_estimate = 估价函数 h
    .name = 估价函数
    .tip = 如何估计到终点的代价
solver_estimate_automatic = 自动：{ $estimate }
    .tip = 曼哈顿距离；允许斜向移动时用对角距离
solver_weight = h 的权重
    .name = 权重
    .tip = h 要乘以这个数。为 0 时，A* 只看累计代价。
solver_overestimates = 这个 h 可能偏高，所以路径的代价不一定最小。
solver_unusual =
    .reverse = 从终点开始搜索。
    .cover_all = 到达终点后不停止。
    .diagonal = 允许斜向移动。
solver_from = 出发位置
    .tip = 搜索从哪一端开始
solver_from_start = 起点
    .tip = 从 S 出发
solver_from_goal = 终点
    .tip = 从 T 出发，数字也从那里算起
solver_stop = 到终点就停止
    .tip = 取消勾选后，搜索会访问所有能到达的格子
solver_own_order = 右侧另用一种顺序
    .tip = 比较同一种搜索在两种方向顺序下的表现
solver_diagonals = 斜向移动
    .tip = 斜向移动算一步，代价是直行的 1.41 倍
solver_diagonals_never = 不允许
    .tip = 只向上、右、下、左移动
solver_diagonals_no_corners = 不擦过墙角
    .tip = 两侧的格子都不是墙时才能斜向移动
solver_diagonals_always = 总是允许
    .tip = 即使夹在两面墙之间也能斜向移动

## The move order

order_type = 输入顺序，或粘贴你程序中的 dx 和 dy
order_prompt = 输入 RLDU 这样的字母，或粘贴你程序中的 dx 和 dy。
order_field = 字母或偏移量
    .tip = 按你代码中的顺序列出各方向
order_arrow = { $order }，第 { $place } 个方向
    .tip = 第 { $place } 个尝试的方向是向{ $direction }。拖动可调整位置，点击可直接输入。
order_is = 顺序是{ $moves }。
order_refused = { $cause }。
order_ask_x = 在你的程序中，x 表示什么？
    .row = 行，如 maze[x][y]：{ $order }
    .col = 列，如 maze[y][x]：{ $order }
order_ask_first = 每个方向的第一个数表示什么？
    .row = 行：{ $order }
    .col = 列：{ $order }

## The choice of layers

show_numbers = 数字
    .tip = 每个格子里的数字表示什么
show_no_numbers = 不显示
    .tip = 不显示数字
show_own_numbers =
    .distance = 距离
    .depth = 深度
    .cost = 代价
    .tick = 时刻
    .either = { $first }或{ $second }
    .tip = 沿搜索走过的路，每个格子离起点有多远
show_visit_order = 访问顺序
    .tip = 每个格子第一次被访问的时刻
show_estimate = 估计值 h
    .tip = 从每个格子到终点的估计代价
show_sum = 总和 f = g + h
    .tip = 累计代价 g 加上估计值 h
show_visited = 已访问
    .tip = 标出每个已访问的格子
show_route = 路径
    .tip = 找到的路径，或通往当前格子的路径
show_frontier = 待处理
    .tip = 框出还在队列、栈或优先队列中等待的格子
show_parents = 父节点
    .tip = 把每个格子连到它的来源格子

## The table of results, and the chart

results_title = 结果
results_ahead = 最终结果
results_steps = 步数
results_cost = 代价
results_routes = 路径数
results_visited = 访问次数
results_largest = { $frontier }最大长度
results_figure = { $figure }，{ $search }：{ $shown }
results_gave_up = 已放弃
results_not_found = 未找到
results_none = 无
chart_title = 各时刻存放的格子数
chart_plot = 图表
    .tip = 点击或拖动可跳到某个时刻
chart_axis = 时刻
chart_line = { $search }的{ $frontier }
chart_blank =
    .memory = 内存不足，无法绘制
    .searching = 正在搜索…
    .recording = 正在记录…
    .unasked = 点击这里或播放即可绘制

## The timeline

timeline = 时间轴
    .tip = 可拖到任意时刻。每个时刻是一次访问。
    .end = { $search }在时刻 { GROUPED($tick) } 结束。
timeline_play = 播放
timeline_pause = 暂停
timeline_by_line = 逐行
timeline_jump = 跳转到…
    .name = 跳转到
timeline_leave = 退出
    .name = 退出演示
    .tip = 重新显示工具（Esc）
timeline_abridged = 只播放前 { GROUPED($visits) } 次访问，然后直接跳到结尾。
timeline_failed = 无法播放时间轴
speed = 速度：{ $speed }
    .tip = 选择播放速度
speed_cells = { GROUPED($speed) } 格/秒
    .tip = { GROUPED($seconds) } 秒播完整个搜索
speed_lines = { GROUPED($speed) } 行/秒
    .tip = 每行显示 { $seconds } 秒
speed_automatic = 自动
    .tip = 大约五秒播完整个搜索
speed_reading = 阅读速度
    .tip = 慢到能看清每一行

## The panes

pane_left_maze = 左侧迷宫
pane_right_maze = 右侧迷宫
pane_picker =
    .left = 左侧搜索
    .right = 右侧搜索
    .tip = 点击可选择其他搜索算法。
pane_current_line = 当前行：{ $line }
pane_entry = { $cell }，在{ $frontier }中排第 { $place }
    .tip = { $cell }。点击可在迷宫中找到它。
pane_busy =
    .solving = 正在求解… { $percent }%
    .recording = 正在记录… { $percent }%
    .analysing = 正在分析… { $percent }%
pane_analysis = 分析
    .rules = 不走斜向，不计地形
    .only_route = 唯一的路径
    .longer_routes = 还有更长的路径
    .several_routes = 有多条同样短的路径
pane_answer = 你的答案
    .awaited = 请粘贴到侧边栏中
    .right = 正确
    .wrong = 错误
    .mistake = 框出的是第一处错误
pane_solution = 参考答案
    .awaited = 给出你的答案后显示
    .costs = 数字是代价
    .distances = 数字是距离
    .shortest = 任何一条最短路径都正确
    .cheapest = 任何一条代价最小的路径都正确
    .any = 任何一条路径都正确
    .first = 只有这条路径正确

## First steps

tour_stop =
    .draw = 在迷宫上点击或拖动来画墙，搜索结果会立即更新。
    .play = 点击播放按钮或按空格键，观看搜索如何逐个访问格子。
    .choose = 点击搜索的名称可换一种算法；把鼠标停在上面可查看它的说明。
tour_place = { $place } / { $count }
tour_next = 下一条
    .last = 完成
    .name = 下一条提示
    .tip = 继续
tour_end = 不再提示
    .tip = 可从“帮助 > 新手引导”再次查看

## Practice

practice_hint = 提示
    .tip = 提示该看哪里（H）
practice_skip = 跳过
    .tip = 显示下一个格子（S 或 PageDown）
practice_give_up = 放弃
    .tip = 到此为止，看看 BFS 和 DFS（S）
practice_again = 重来
    .tip = 重新开始这一轮（R）
practice_another = 换个迷宫
    .tip = 在同样大小的新迷宫中继续（G）
    .failed = 无法生成新的迷宫
practice_list = 显示{ $frontier }
    .tip = 按顺序列出等待中的格子
practice_leave = 退出
    .name = 退出练习
    .tip = 重新显示结果（Esc）
practice_to_walk = 自己走一走
practice_to_predict = 预测搜索过程
practice_refused = 无法用这个迷宫练习
    .cause = 它没有{ $end }。
quiz_ask = 点击{ $search }接下来访问的格子。
    .order = 尝试的顺序是{ $moves }。
    .wall = 它的右手始终扶着墙。
quiz_right = 对，是 { $cell }。
quiz_wrong = 不对。
quiz_skipped = 答案是 { $cell }。
quiz_next = 下一个是哪个格子？
quiz_last = 这是最后一次访问。
quiz_empty = 这个搜索已经没有可以提问的访问了。
quiz_score = 得分：{ GROUPED($right) } / { GROUPED($asked) }
walk_ask = 用方向键走到终点，也可以点击同一行或同一列的格子。
walk_blocked = 那里走不过去。请向上、右、下、左移动。
walk_moves = 移动次数：{ GROUPED($moves) }
walk_pane = 你
    .numbers = 数字是你的访问顺序
    .numbers_short = 访问顺序
    .unfinished = 未到达终点
walk_result =
    .no_route = 没有路径。
    .has_route = 其实有路径可走。
    .shortest = 你找到了一条最短路径。
    .longer = 你的路径比最短路径多 { GROUPED($more) } 步。
    .visits = 访问的格子数：你 { GROUPED($yours) }，BFS { GROUPED($bfs) }，DFS { GROUPED($dfs) }。
mistake =
    .wall = { $cell } 是墙。
    .marked = { $cell } 已被标记：它在当前路径上。
    .visited = { $cell } 已经访问过了。
    .not_this = 不是 { $cell }。
    .not_waiting = { $cell } 还不在{ $frontier }中。格子要先在那里等待，才会被访问。
    .outranked = { $cell } 的 { $letter } = { $own }，而另一个等待中的格子 { $letter } = { $least }。
    .tied_oldest = { $cell } 的 { $letter } 最小，为 { $least }，但有个更早加入的格子也一样小。
    .tied_newest = { $cell } 的 { $letter } 最小，为 { $least }，但有个更晚加入的格子也一样小。相等时，后加入的优先。
    .buried = { $cell } 在栈中，但另一个格子比它更晚入栈。
    .later_move = 从 { $from } 出发，有别的方向排在“{ $direction }”之前。顺序是{ $moves }。
    .tried_before = 从 { $from } 到 { $cell } 这一步已经试过了。
    .added_earlier = { $first } 比 { $later } 更早进入{ $frontier }，所以先轮到它的相邻格子。
    .added_later = { $first } 比 { $later } 更晚进入{ $frontier }，所以先轮到它的相邻格子。
    .other_side = { $cell } 还得等一等：现在轮到另一端。
    .out_of_reach = { $frontier }中没有哪个格子能一步走到 { $cell }。
    .at_limit = { $top } 已达到深度上限，所以搜索要回溯。
    .route_ends = 一条路径在 { $top } 结束，所以搜索要回溯。
    .not_beside = 搜索从 { $from } 继续，而从那里无法一步走到 { $cell }。
    .backtracks = 搜索回溯到 { $from }，而从那里无法一步走到 { $cell }。
clue =
    .least_oldest = 等待中的格子里，最小的 { $letter } 是 { $least }。相等时，先加入的优先。
    .least_newest = 等待中的格子里，最小的 { $letter } 是 { $least }。相等时，后加入的优先。
    .top = 取出栈顶的格子；如果已经访问过，就跳过它。
    .beside = 从 { $from } 出发，依次尝试{ $moves }。
    .walker_at = 它现在位于 { $from }。
    .hand = 它先走到墙边，再按自己的朝向依次尝试右、前、左、后。
    .deepens = 深度上限以内的路径都试过了，所以搜索重新开始。
    .origin = 下一个格子是搜索的某个出发点。
    .with_diagonals = { $straight }，然后是斜向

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

## Files that cannot be written

save_refused =
    .no_folder = 文件夹不存在
    .read_only = 文件是只读的
    .link_loop = 这个名称是循环的符号链接

## Formats that a maze is written in

write_format =
    .ron = Mazewright RON
    .text = 文本网格
    .contest = 竞赛输入
    .matrix = 竞赛输入，0/1 矩阵
    .a_to_b = 竞赛输入，从 A 到 B
    .stars = 竞赛输入，* 表示墙
    .map = Moving AI 地图
    .png = PNG，每格一个像素
format_drops = 这种格式不保留：{ $parts }。
    .title = 标题
    .notes = 备注
    .setup = 初始视图
    .costs = 代价
    .start = 起点
    .goal = 终点
    .later_starts = 第一个以外的起点
    .later_goals = 第一个以外的终点
    .wall_digit = “1 表示墙”这一信息
    .base = “起点和终点的坐标从 0 开始”这一信息

## Faults in a RON file

ron_fault_at = 第 { $line } 行第 { $column } 个字符：{ $cause }
ron_fault_in_setup = 初始视图（setup）的第 { $line } 行：{ $cause }
ron_newer_version = 文件的格式版本是 { $found }，而这个 Mazewright 只能读取版本 { $known }：更新的 Mazewright 也许能打开它
ron_fault =
    .cut_short = 迷宫还没写完，文件就结束了
    .open_quote = 缺少右引号，或者文件不完整
    .comma = 缺少逗号
    .symbol = 这里应该是“{ $symbol }”
    .string = 这里应该是用英文双引号括起来的文本
    .integer = 这里应该是整数
    .boolean = 这里应该是 true 或 false
    .trailing = 最后一个括号后面还有多余的内容
    .missing_field = 缺少字段“{ $field }”
    .repeated_field = 字段“{ $field }”出现了两次
    .unknown_name = 这里不能用“{ $found }”：可以用的有 { $known }
    .other = 写法有误（{ $detail }）

## Links

link_damaged = 链接已损坏或不完整。请重新获取链接，并完整地复制
link_too_large = 链接最多能容纳 { $megabytes } MB，这个迷宫超出了。请改为发送保存好的文件
link_making = 正在生成链接
link_copied = 已复制这个迷宫的链接
    .to_paste = 已复制这个迷宫的链接。别人可以把它粘贴到 Mazewright 中
link_failed = 无法复制链接
    .too_large = 这个迷宫太大，无法放进链接。请改为发送保存好的文件。

## Opening

opening_source =
    .link = 链接
    .text = 粘贴的文本
    .picture = 粘贴的图片
opening_one = 正在打开“{ $name }”
opening_several = 正在打开 { $count } 个迷宫
opening_not_needed = “{ $name }”已经打开
opening_failed = 无法打开“{ $name }”
    .empty_folder = 这个文件夹里没有 .ron 文件。
opening_several_failed = 有 { $count } 个文件无法打开
opening_cause = “{ $name }”：{ $cause }
opening_too_many = 无法打开 { $count } 个迷宫
    .cause = 最多只能同时打开 { $most } 个。

## Unsaved work

unsaved_question = 要保存更改吗？
    .text = “{ $name }”有未保存的更改。
unsaved_save = 保存
    .tip = 保存迷宫，然后继续
unsaved_discard = 不保存
    .tip = 放弃更改并继续

## Writing an export

exporting_title = 导出
exporting_file_kind = 图片
exporting_now = 正在写入 { $name }
exporting_done = 已导出 { $name }
    .with_loss = 已导出 { $name }。{ $loss }
exporting_failed = 无法写入 { $name }

## What dialogs share

dialog_cancel_tip = 关闭，不做任何更改（Esc）
dialog_close_tip = 关闭（Esc）
dialog_ok = 确定
    .tip = 关闭这条消息
dialog_more_options = 更多选项
dialog_export = 导出…
    .tip = 选择文件的保存位置
dialog_page_of = 第 { GROUPED($page) } 页，共 { GROUPED($count) } 页

## Waiting for work

waiting_title = { $task }…
waiting_to_close = 完成后窗口就会关闭。
waiting_close_now = 立即关闭
    .tip = 停止这项工作并关闭窗口
waiting_failed = 操作已中止
    .cause = { $task }：Mazewright 内部出错，未能完成。迷宫没有改变。

## Choosing a file

picker_in_system_dialog = 请在刚打开的对话框中选择文件，或者取消。
picker_type_instead = 改为输入文件路径
    .tip = 没有出现对话框时使用
picker_typing = 输入文件路径，或从下面的文件夹中选择。
picker_path = 文件路径
    .tip = 文件的位置和名称
picker_confirm =
    .open = 打开
    .save = 保存
    .tip = 使用这个文件路径
picker_downloads = 文件会保存到浏览器的下载位置。
picker_name = 名称
    .tip = 文件的名称
picker_download = 下载
    .tip = 使用这个名称
picker_exists = 要替换 { $name } 吗？
    .text = 文件 { $path } 已存在。
picker_replace = 替换
    .tip = 覆盖那个文件

## The gallery

gallery_title = 打开迷宫
gallery_recent = 最近打开
gallery_examples = 示例
gallery_large_file = 大文件
gallery_open = 打开“{ $title }”
gallery_browse = 打开文件…
gallery_hint = 也可以把文件拖到窗口里，或者粘贴迷宫。

## Restoring unsaved work

restore_title = 要恢复未保存的迷宫吗？
restore_reason = Mazewright 上次退出时没有保存这个迷宫。
restore_edited =
    .just_now = 最后一次编辑是在不到 1 分钟前。
    .minutes = 最后一次编辑是在 { $count } 分钟前。
    .hours = 最后一次编辑是在 { $count } 小时前。
    .days = 最后一次编辑是在 { GROUPED($count) } 天前。
restore_others = 另外还有 { $count } 个恢复副本。
restore_one = 恢复
    .tip = 把这个副本作为未保存的迷宫打开
restore_later = 以后再说
    .tip = 保留副本，下次启动时再询问（Esc）
restore_discard = 丢弃
    .tip = 删除这个副本，无法撤销
restore_all = 全部恢复
    .tip = 打开所有副本，每个占一个标签页
restore_now = 正在恢复
restore_failed = 无法恢复这个副本

## The size of a maze

size_rows = 行数
    .tip = 高度有多少格，墙也算在内
    .tip_in_shape = 高度有多少格，墙也算在内。宽度由形状决定。
size_columns = 列数
    .tip = 宽度有多少格，墙也算在内
new_maze_title = 新建迷宫
new_maze_create = 创建
    .tip = 创建只有起点和终点的空白迷宫
new_maze_making = 正在创建迷宫
resize_title = 调整迷宫大小
resize_anchor = 原迷宫的位置
    .top_left = 把原迷宫放在左上角
    .top = 把原迷宫放在上方正中
    .top_right = 把原迷宫放在右上角
    .left = 把原迷宫放在左侧正中
    .centre = 把原迷宫放在正中央
    .right = 把原迷宫放在右侧正中
    .bottom_left = 把原迷宫放在左下角
    .bottom = 把原迷宫放在下方正中
    .bottom_right = 把原迷宫放在右下角
resize_hint = 新增的格子是通路。放不下的格子会被裁掉。
resize_cuts =
    .start = 有起点会被裁掉。
    .goal = 有终点会被裁掉。
resize_confirm = 调整大小
    .tip = 改变大小，可以撤销

## Title and notes

notes_dialog = 标题和备注
notes_dialog_title = 标题
    .tip = 显示在图片和迷宫列表中的名称
notes_dialog_notes = 备注
    .tip = 这个迷宫要说明什么，或其他任何内容
notes_dialog_apply = 应用
    .tip = 应用标题和备注，可以撤销

## Going to a cell

go_to_title = 转到格子
go_to_cell = 格子
    .tip = 两个数
go_to_range = 范围是从“{ $first }”到“{ $last }”。
go_to_confirm = 转到
    .tip = 把格子光标移到那里
go_to_visit = 转到访问它的时刻
    .tip = 同时把时间轴移到访问这个格子的时刻

## The list of shortcuts

shortcuts_title = 快捷键
shortcuts_pointer = 鼠标
shortcuts_cursor = 格子光标

## Kinds of generated maze

kind_backtracker = 递归回溯
    .tip = 走廊又长又弯，死胡同很少
kind_prim = Prim 算法
    .tip = 路径较直，周围有许多很短的死胡同
kind_kruskal = Kruskal 算法
    .tip = 分支很短，分布均匀
kind_wilson = Wilson 算法
    .tip = 每个没有环路的迷宫出现的概率都相同
kind_division = 递归分割
    .tip = 墙又长又直，房间里套着房间
kind_noise = 随机障碍
    .tip = 墙随机散布
kind_caves = 洞穴
    .tip = 圆形的洞穴，由隧道相连
generate_level =
    .easy = 简单
    .medium = 中等
    .hard = 困难
generate_ends_at =
    .border = 外墙的缺口
    .farthest = 相距最远的两格
generate_maze_title = { $kind }，种子 { $seed }
generate_harder_than = 比 { $percent }% 的同尺寸迷宫更难
generate_error =
    .one_cell = 一个格子不能既是起点又是终点：最小的尺寸是 1x2
    .figure_too_small = 这个尺寸下看不出形状：请增加行数和列数
    .no_rooms = 形状太细，放不下迷宫：请把它放大或加粗
    .no_route = 还没有画出路径：请先从 S 到 T 画一条不间断的线或走廊
    .kind = “{ $kind }”不能填充形状：请选择有走廊的类型
stencil_error =
    .picture = 无法读取图片：{ $cause }
    .nothing_dark = 图片中没有深色的部分
    .no_word = 请输入要填充的文字
    .long_word = 文字太长：最多 { $most } 个字符
    .no_font = 已安装的字体里都没有“{ $characters }”：请安装含有这些字的字体，或改用文字的图片

## The Generate dialog

generate_title = 生成迷宫
generate_in_selection = 只填充选区
    .tip = 保留迷宫的其余部分，并把新的部分与它连通
generate_shape = 形状
    .tip = 迷宫要填充的形状
generate_in_rectangle = 矩形
    .tip = 填满所有的行和列。
generate_in_word = 文字
    .tip = 填充文字的笔画，并把它们连起来。
    .field = 要填充的文字
    .hint = 输入文字
generate_in_picture = 图片
    .tip = 填充图片中深色的部分。
    .file = 文件
    .choose = 选择…
    .picker = 选择图片
generate_in_floor = 我画的通路
    .tip = 填充当前迷宫的通路，或其中某个轮廓的内部。
generate_around_route = 围绕我画的路径
    .tip = 你从 S 画到 T 的线或走廊会成为唯一的路径。它可能会偏移一格。
generate_difficulty = 难度
    .any = 不限
    .any_tip = 直接使用这个种子的迷宫，不论难易
    .level_tip = 生成许多迷宫，选出最符合的一个
    .caption = 难度 { $score }，{ $comparison }
generate_seed = 种子
    .tip = 相同的种子总是生成相同的迷宫
generate_next_seed = 换一个
    .name = 换一个种子
    .tip = 试试下一个种子
generate_more_tip = 类型、起点和终点、环路
generate_every_kind = 尝试每种类型
    .tip = 在五种类型的迷宫中寻找这个难度，而不只是一种
generate_kind = 类型
    .tip = 迷宫的生成方法
generate_ends = 起点和终点
    .tip = 起点和终点放在哪里
generate_loops = 环路（%）
    .name = 环路
    .tip = 把百分之多少的死胡同打通成环路。没有环路时，BFS 和 DFS 找到的路径相同。
generate_confirm = 使用这个迷宫
    .tip = 用它替换现有的内容，可以撤销
generate_working = 正在生成
generate_failed = 无法生成这个迷宫

## The dialog that exports the maze

maze_export_title = 导出迷宫
maze_export_format_tip = .{ $extension } 文件
maze_export_sample = 这种格式的小例子
maze_export_keeps_all = 这种格式会保留迷宫的全部内容。
maze_export_copy = 复制
    .tip = 把文本复制到剪贴板

## The dialog that exports pictures, slides, worksheets and exams

export_as_picture = 图片
    .tip = 彩色，与窗口中显示的一样
    .title = 导出图片
export_as_slides = 幻灯片
    .tip = 16:9 的 PDF，每个时刻一页
    .title = 导出幻灯片
export_as_worksheet = 练习纸
    .tip = 白底黑线的细墙迷宫：题目和答案
    .title = 导出练习纸
export_as_exam = 试卷
    .tip = 让学生手动模拟搜索过程的 PDF，附答案
    .title = 导出试卷
export_form_format =
    .png = 像素图，适合幻灯片和聊天
    .svg = 矢量图，适合网页和绘图软件
    .pdf = 分页的文档，适合打印
    .gif = 搜索过程的动画
export_form_shows = 内容
    .tip = 图片里画什么
    .one_tip = 只有一种搜索
    .both = 两种搜索
    .both_tip = 并排显示
    .difference = 两者的差异
    .difference_tip = 把两种搜索画在同一个迷宫上
    .maze = 只有迷宫
    .maze_tip = 不画搜索
    .analysis = 分析结果
    .analysis_tip = 与窗口中显示的一样
    .check = 检查结果
    .check_tip = 把你的答案和正确答案并排显示
export_form_automatic = 自动
export_form_cell = 格子大小
    .tip = 一个格子的边长
    .pixels = { $count } 像素
    .automatic_tip = 只要迷宫不太大，就大到能看清
export_form_tick = 时刻
    .in_animation = 结束时刻
    .name = 时刻
    .tip = 搜索在时刻 { GROUPED($end) } 结束
export_form_ticks =
    .first = 开始时刻
    .first_name = 第一个时刻
    .last = 结束时刻
    .last_name = 最后一个时刻
    .tip = 每个时刻一张幻灯片。搜索在时刻 { GROUPED($end) } 结束
export_form_speed = 速度
    .tip = 动画播放的快慢
    .cells = 每秒 { GROUPED($count) } 格
    .cells_tip = 播放 { $seconds } 秒
    .automatic_tip = 最多播放 9 秒
export_form_list = 队列或栈
    .tip = 等待中的格子，按取出的顺序排列
export_form_code = 伪代码
    .tip = 每种搜索的代码，并标出当前行
export_form_sentence = 解说
    .tip = 用一句话说明刚刚发生了什么
export_form_thin = 细墙
    .tip = 把偶数行和偶数列画窄
export_form_dark = 深色
    .tip = 适合深色的幻灯片
export_form_bare = 只要迷宫图
    .tip = 没有文字和页面，便于放进你自己的文档
export_form_more_tip = 线条和题目说明
export_form_page = 预览页码
    .name = 要预览的页
    .tip = 拖动即可翻页
export_form_dimensions = { $width } × { $height } 像素
exam_form_search = 搜索
    .name = 要模拟的搜索
    .tip = 学生要手动模拟的搜索
    .choice_tip = 使用窗口中的设置
exam_form_table = 表格
    .tip = 学生需要写出多少搜索过程
    .whole = 完整过程
    .whole_tip = 空表格会多留几行
    .steps = 步骤 0 到 { $last }
    .steps_tip = 表格只有这些行
exam_form_numbers = 答案中的数字
    .tip = 答案在每个格子里写什么
    .own_tip = 这种搜索自己为格子记录的数
    .order = 访问顺序
    .order_tip = 每个格子第一次被访问的时刻
exam_form_question = 自拟题目（留空则用默认题目）
    .name = 题目
    .tip = 印在试卷的顶部

## The settings of printed pages

print_form_paper = 纸张
    .tip = 页面的大小
    .sides = { $width } × { $height }
    .other = 其他尺寸
    .other_tip = 任意的宽度和高度
print_form_width = 宽度
    .tip = 页面的宽度
print_form_height = 高度
    .tip = 页面的高度
print_form_millimetres = { $name }（毫米）
print_form_puzzle = 题目
    .and_key = 题目和答案
print_form_sheet = 试卷
    .and_key = 试卷和答案
print_form_key = 答案
print_form_pages =
    .both_tip = 先是给学生的页面，然后是答案
    .task_tip = 只有给学生的页面
    .key_tip = 只有答案
print_form_line = 线宽
    .tip = 墙有多粗
    .automatic_tip = 走廊越宽，线越粗
    .fixed_tip = 只在会堵住走廊时才变细
print_form_instruction = 题目说明
    .tip = 每道题标题下面的文字
    .usual = 默认
    .usual_tip = 要求找出从 S 到 T 的路径
    .own = 自拟或不写
    .own_tip = 在下面输入，或者留空
    .field = 我的题目说明
    .hint = 不写说明
print_form_details = 类型和种子
    .tip = 印出生成迷宫所用的类型和种子。小册子还会印出每题的难度

## The Booklet dialog

booklet_form = 导出小册子
booklet_form_title = 标题
    .tip = 小册子的名称，印在每页的顶部
    .hint = 标题（可以不填）
booklet_form_open_maze = 包含当前迷宫
    .tip = 把正在编辑的迷宫放进小册子
booklet_form_files = 文件中的迷宫
    .add = 添加文件…
    .add_name = 添加文件
    .add_tip = 把保存过的迷宫放进小册子
    .picker = 添加迷宫
    .remove = 移除
    .remove_name = 移除 { $name }
    .remove_tip = 从小册子中移除这个文件
    .failed = 文件 { $name }：{ $cause }
booklet_form_generated = 生成的迷宫数
    .tip = 要生成多少个新迷宫，种子依次加一
    .more = 生成迷宫的更多选项
    .more_tip = 大小、类型和种子
    .bad_size = 请为生成的迷宫换一个尺寸
booklet_form_growth = 之后每个迷宫
    .tip = 题目如何逐渐变大
    .none = 大小不变
    .cells = 边长加 { $cells } 格
    .choice_tip = 迷宫越大越难
    .last = 最后一个是 { $size }。
booklet_form_per_page = 每页迷宫数
    .tip = 缩小后会看不清的迷宫单独占一页
booklet_form_more = 页面的更多选项
    .tip = 题目说明、线条、页边距，以及要印哪些页
booklet_form_margin = 装订边距
    .tip = 为装订多留的空白：奇数页在左边，偶数页在右边
booklet_form_cover = 封面
    .tip = 第一页只印标题
booklet_form_numbers = 页码
    .tip = 印在每页的底部
booklet_form_order = 保持我的顺序
    .tip = 依次是当前迷宫、文件和新生成的迷宫。不选则从易到难排列。
booklet_form_turn =
    .previous = 上一页
    .next = 下一页
    .tip = 翻页
booklet_form_export = 导出 { $count } 道题…

## The guide to the searches

guide_title = 搜索算法的原理
guide_search = 搜索
    .name = 要了解的搜索
    .tip = 了解另一种搜索
guide_heading =
    .method = 做法
    .guarantee = 能保证什么
    .cost = 时间和内存
    .terms = 术语
guide_in_tip =
    .guarantee = 保证：{ $guarantee }
    .cost = 时间和内存：{ $cost }
guide_example = 打开“{ $title }”
    .tip = 通过示例来观察
guide_guarantee =
    .fewest_steps = 步数最少的路径。它不考虑代价。
    .some_route = 只要有路径就能找到一条，但可能比最短路径长得多。
guide_bfs =
    .method = 先访问所有距离 1 步的格子，再访问所有距离 2 步的格子，依此类推。这个顺序由队列来保证。
    .cost = 每个格子最多访问一次。队列里大约有一层格子。
guide_bfs_early =
    .method = 与 BFS 相同，只是在格子入队时就判断它是不是终点，而不是等到出队时。
    .cost = 比 BFS 少访问大约一层格子。
guide_two_way =
    .method = 从起点和终点各做一个 BFS。两边轮流扩展，每次一整层，直到相遇。
    .cost = 在空旷的地方，访问次数约为 BFS 的一半。在狭窄的走廊里可能一点也不省。
guide_dfs =
    .method = 总是沿第一个能走到新格子的方向前进。遇到死胡同就退回上一个岔路口。
    .cost = 每个格子最多访问一次。栈里存着整条路径，所以递归程序可能会栈溢出。
guide_dfs_stack =
    .method = 把所有未访问的相邻格子入栈，出栈时才访问。所以最后一个方向最先尝试。
    .cost = 每个格子最多访问一次，但可能多次入栈。
guide_dfs_push =
    .method = 把 BFS 的队列换成栈：格子入栈时就算访问。它的顺序与递归的 DFS 不同。
    .cost = 每个格子最多访问一次，也最多入栈一次。
guide_backtrack =
    .method = 在 DFS 的基础上，离开格子时撤销它的标记，让别的路径还能经过这个格子。
    .guarantee = 所有的路径，其中也包括步数最少的。
    .cost = 每条路径都要走一遍。迷宫里每多一个环路，时间就可能翻倍，甚至更多。
guide_deepening =
    .method = 把深度上限依次设为 0、1、2……反复回溯，直到有路径到达终点。
    .cost = 只需存一条路径，但每一轮都要走遍上限以内的所有路径。有环路时非常慢。
guide_dijkstra =
    .method = 在等待的格子中，总是访问累计代价 g 最小的那个。
    .guarantee = 代价最小的路径。
    .cost = 每个格子最多访问一次。它向四面八方扩展，并且需要优先队列。
guide_astar =
    .method = 在等待的格子中，总是访问 f 最小的那个：f 是累计代价 g 加上剩余代价的估计值 h。
    .guarantee = 只要 h 从不高估，就能找到代价最小的路径。
    .cost = 估计得越准，访问的格子越少。h = 0 时与 Dijkstra 算法的工作量相同。
guide_greedy =
    .method = 在等待的格子中，总是访问看起来离终点最近的那个，也就是 h 最小的。
    .cost = 在空旷的地方访问得很少。有墙挡路时，可能会访问所有格子。
guide_wall =
    .method = 右手扶着墙一直走，不做任何标记。
    .guarantee = 没有保证。只有扶着的那面墙通向终点时，才能找到终点。
    .cost = 几乎不占内存。沿途的每个死胡同都要走进去再走出来。
guide_term =
    .tick = 一个时刻就是一次访问。在时刻 12，每种搜索都访问了 12 次。
    .frontier = “待处理”的格子是已经发现、还在队列、栈或优先队列中等待的格子。
    .queue = 在队列中，等得最久的格子最先出队（先进先出）。
    .stack = 在栈中，最新的格子最先出栈（后进先出）。递归搜索的栈就是当前的路径。
    .g = g 是从起点走到这个格子的累计代价。
    .h = h 是从这个格子到终点的代价的估计值，不考虑墙。
    .f = f 是 g + h，即经过这个格子的整条路径的估计代价。

## The searches

search_bfs = 广度优先搜索
    .short = BFS
    .summary = 先访问最近的格子。找到的路径步数最少
search_bfs_early = BFS（提前停止）
    .short = 早停 BFS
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
    .short = 回溯法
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
    .short = 贪心搜索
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
    .summary = 行号之差加列号之差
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
code_while_queue_has_cells = 当队列不为空时：
code_while_stack_has_cells = 当栈不为空时：
code_while_frontier_has_cells = 当优先队列不为空时：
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
code_for_each_limit = 依次令上限 = 0, 1, 2, ...：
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
    .only = 仅{ $name }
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
narration_no_origin = 没有{ $end }，无法开始搜索：请用“{ $end }”工具放置一个。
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
exam_costs = g 是累计代价。
    .even = 每次移动的代价是 1。
    .entered = 每次移动的代价是所进入格子中的数字，没有数字则为 1。
    .left = 每次移动的代价是所离开格子中的数字，没有数字则为 1。
    .diagonal = 斜向移动的代价是它的 √2 倍。
    .ignored = 格子中的数字是代价，这个搜索不考虑它们。
exam_estimate = h 是到最近的 { $target } 的{ $distance }（{ $how }）。
    .weighted = h 是到最近的 { $target } 的{ $distance }（{ $how }）乘以 { $weight }。
exam_manhattan = 曼哈顿距离
    .how = 行号之差加列号之差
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
export_no_ticks = 时间轴到时刻 { $end } 就结束了：开始时刻不能比它晚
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
    .notes = 搜索只要到达一个终点就停止。对 BFS 来说，那就是最近的终点。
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
    .notes = 权重为 3 时，A* 只访问 15 格，但路径的代价是 29，而 Dijkstra 的是 22。权重为 1 时，A* 能找到最小代价，要访问 77 格。

## Checking an answer: names and clauses that verdicts are made of

verdict_total =
    .steps = 步数为 { $amount }
    .cells = 格数为 { $amount }
    .cost = 代价为 { $amount }
    .routes = 路径数为 { $amount }
verdict_one_route =
    .shortest = 一条最短路径
    .cheapest = 一条最小代价路径
    .any = 一条路径
    .first = 排在最前的最短路径
    .first_in_order = 按方向顺序 { $order } 排在最前的最短路径
verdict_accepted =
    .shortest = 任意一条最短路径
    .cheapest = 任意一条最小代价路径
    .any = 任意一条路径
verdict_part =
    .yes_no = 是否有解
    .length = 路径长度
    .cost = 代价
    .route = 路径
    .table = 距离表
    .routes = 路径数
    .order = 访问顺序
verdict_search =
    .bfs = BFS
    .bfs_early = 提前停止的 BFS
    .two_way = 双向 BFS
    .dfs = DFS
    .dfs_stack = 出栈时访问的 DFS
    .dfs_push = 入栈时访问的 DFS
    .backtrack = 回溯法
    .deepening = 迭代加深搜索
    .dijkstra = Dijkstra 算法
    .astar = A* 算法
    .greedy = 贪心最佳优先搜索
    .wall = 右手法则
    .with_estimate = { $search }（估价函数：{ $estimate }）
    .from_goal = 从终点出发的{ $search }
    .in_order = { $search }（方向顺序 { $order }）
verdict_truth =
    .no_route = 从起点到终点没有路径
    .end_on_wall = { $end }在墙上，所以没有路径
    .shortest = 最短路径的{ $total }
    .cheapest = 最小代价路径的{ $total }
    .one_route = { $route }的{ $total }
    .no_such_route = 正确的路径中没有这样的（例如，{ $route }的{ $total }）
    .own_route = 它自己给出的路径的{ $total }
    .either = 最短路径的{ $steps }，最小代价路径的{ $cost }
    .routes = 共有 { $count } 条路径

## Checking an answer: what is right

verdict_right = 正确。
    .moves = 这些移动构成{ $route }，{ $steps }。
    .moves_with_cost = 这些移动构成{ $route }，{ $steps }，代价为 { $cost }。
    .cells = 这些格子构成{ $route }，{ $steps }。
    .cells_with_cost = 这些格子构成{ $route }，{ $steps }，代价为 { $cost }。
    .distances = 表中每一项都是到{ $origin }的距离。
    .costs = 表中每一项都是从{ $origin }算起的最小代价。
    .stops_early = 搜索到达{ $target }后，表就不再往下填。
    .truth = 正如答案所说，{ $truth }。
    .has_route = 确实有路径。
    .search = 这是{ $search }，方向顺序为 { $order }。
    .past_goal = 它到达终点后仍继续搜索。
    .around_goal = 它到达终点后仍继续搜索，但不穿过终点。
    .prints_on_pop = 它在格子出栈时输出该格子。
    .or_plain_bfs = 它也可能是在格子出队时才输出的普通 BFS。
    .other_ties = 这是{ $search }。优先级相同时，它的选择与 Mazewright 不同，最早出现在时刻 { $tick }。

## Checking an answer: what is wrong

verdict_wrong = 错误。
    .total = 答案说{ $total }，但{ $truth }。
    .has_route = 答案说有路径，但{ $truth }。
    .no_route = 答案说没有路径，但{ $truth }。
    .maze_has_no_route = 这个迷宫没有路径。
    .too_long = 路径合法，但多走了 { $excess } 步：走了 { $total } 步，其实 { $least } 步就够。
    .too_costly = 路径合法，但代价多了 { $excess }：代价为 { $total }，其实 { $least } 就够。
    .nearer_start = 它从{ $at }出发，但另一个起点更近。
    .cheaper_start = 它从{ $at }出发，但从另一个起点出发代价更小。
    .first_bad_move = 最早走错的是第 { $number } 步，走到了{ $at }。
    .not_first = 这是一条最短路径，但按方向顺序 { $order } 它不是排在最前的。第 { $number } 步从{ $from }向{ $taken }走，应该向{ $first }走。
    .table_size = 表的大小是 { $table }，但迷宫是 { $maze }。
    .visits = 没有哪种搜索按这个顺序访问格子。最接近的是{ $search }，两者从时刻 { $tick } 开始不同。
    .lacks = 答案没有给出{ $parts }。
    .must_be_empty = 没有路径，这时答案必须为空。
    .no_route_words = 确实没有路径，但这时答案必须是 { $words }。
verdict_route =
    .leaves_grid = 第 { $number } 步从{ $from }向{ $step }走，越界了。
    .hits_wall = 第 { $number } 步从{ $from }向{ $step }走，撞上了{ $at }的墙。
    .diagonal = 第 { $number } 步从{ $from }向{ $step }走，但这里不允许斜向移动。
    .cuts_corner = 第 { $number } 步从{ $from }向{ $step }走，擦过了墙角。
    .jumps = 第 { $number } 步从{ $from }直接跳到了{ $to }。
    .repeats = 路径连续两次列出了{ $at }。
    .comes_back = 第 { $number } 步又回到了{ $to }。路径不能两次进入同一个格子。
    .outside = 列表中的第 { $number } 个格子 ({ $first }, { $second }) 越界了：迷宫的大小是 { $maze }。
    .misses_start = 路径从{ $at }开始，但起点在{ $wanted }。
    .misses_starts = 路径从{ $at }开始，但那里不是起点。
    .misses_goal = 路径在{ $at }结束，但终点在{ $wanted }。
    .misses_goals = 路径在{ $at }结束，但那里不是终点。
verdict_table =
    .one = 表中有一项错了：{ $mistake }。
    .several = 表中有 { GROUPED($count) } 项错了。离{ $origin }最近的一项：{ $mistake }。
    .other_number = { $at }填的是{ $printed }，应该是 { $expected }
    .wall = { $at }填的是{ $printed }，但那里是墙
    .unreachable = { $at }填的是{ $printed }，但那里无法到达
    .blank = “无距离”
    .neighbours = 表中它的相邻格子：{ $neighbours }。
    .neighbour = { $side }方是{ $printed }
verdict_visit =
    .outside = 这时它访问了 ({ $first }, { $second })，越界了。
    .wall = 这时它访问了{ $at }，但那里是墙。
    .twice = 这时它再次访问了{ $at }，而该格子在时刻 { $first } 已经访问过。
    .not_at_start = 它从{ $at }开始，但那里不是起点。
    .jump = 这时它跳到了{ $at }，但从任何已访问的格子都无法一步走到那里。
    .never = 这时它跳过了{ $missed }，之后也一直没有访问。
    .late = 这时它跳过了{ $missed }，直到时刻 { $tick } 才访问。
    .tie = 这时它在优先级相同的格子中另选了{ $at }。
    .stops = 这时它停止了，但{ $next }还没有访问。
    .goes_on = 这时搜索已经结束，它却继续访问了{ $at }。

## Checking an answer: hints

hint_right_if = 如果{ $condition }，这个答案就是对的。
    .both = { $first }，并且{ $last }
    .accept = 题目接受{ $routes }
    .diagonal = 允许斜向移动
    .visits = 它列出的是搜索访问过的格子
    .part = 它给出的是{ $part }
hint_found_by =
    .number = { $number } 正是{ $search }得到的结果。
    .route = 这条路径正是{ $search }得到的结果。
    .not_shortest = 这种搜索不保证找到最短路径。
    .not_cheapest = 这种搜索不保证找到最小代价路径。
hint_swapped = 把 { $one } 和 { $other } 互换，这些移动就对了。
hint_may_be_dijkstra = 它总是先访问最近的格子，所以如果它是求最小代价路径的 Dijkstra 算法，那就是对的。
hint_may_be_visits = 这些可能是搜索访问过的格子，而不是它找到的路径。
hint_flags =
    .add = 如果本意如此，请加上 { $added }。
    .remove = 如果本意如此，请去掉 { $removed }。
    .both = 如果本意如此，请加上 { $added }，并去掉 { $removed }。
convention_counts_cells = 数的是格数，而不是步数
    .on = 它数的是格数而不是步数
    .off = 它数的是步数而不是格数
    .fact = 答案数的是格数而不是步数。
convention_one_based = 行和列从 1 开始编号
    .on = 它的行和列从 1 开始编号
    .off = 它的行和列从 0 开始编号
    .fact = 答案的行和列从 1 开始编号。
convention_column_first = 先列后行
    .on = 它的坐标先列后行
    .off = 它的坐标先行后列
    .fact = 答案的坐标先列后行。
convention_route_backwards = 路径从终点到起点
    .on = 它是倒着输出路径的
    .off = 它是从起点开始输出路径的
    .fact = 答案倒着输出路径。
convention_table_from_goal = 距离表从终点算起
    .on = 它的距离从终点算起
    .off = 它的距离从起点算起
    .fact = 答案的距离从终点算起。

## Checking an answer: errors

answer_empty = 没有答案：请给出步数、YES 或 NO、移动序列、格子坐标或距离表
answer_line = 第 { $line } 行：{ $cause }
answer_maze_lacks = 迷宫没有{ $end }
answer_needs_route = 这里正确的路径有很多条，所以必须同时给出路径才能检查这个数
answer_too_many_routes = 这个迷宫的路径太多，无法数完
answer_unreadable =
    .unknown = { $text } 不是数字、移动（U、R、D、L）、YES 或 NO
    .not_whole = { $text } 不是整数
    .not_utf8 = 这些文字不是 UTF-8 编码，无法读取：请用 UTF-8 输出，或用 -1 表示没有路径
    .missing_value = 逗号前少了一个值
    .yes_or_no = 看不出这句话说的是有路径还是没有路径
    .yes_and_no = 答案既说有路径，又说没有路径
    .mixed_moves = 移动序列混用了字母和箭头
    .second_number = 出现了第二个数，看不出哪个才是答案
    .ragged = 这一行有 { $found } 个数，而其他行有 { $usual } 个
    .shape = 共 { $rows } 行，每行 { $width } 个数：这既不是格子列表，也不是这个迷宫（{ $maze }）的距离表

## The Check page

check_answer = 我的答案
    .tip = 你的程序对这个迷宫的输出
    .hint = 粘贴你程序的输出：步数、YES 或 NO、路径、距离表，或它依次访问的格子。
    .too_long = 答案有 { GROUPED($bytes) } 字节，太长而无法显示。粘贴即可替换。
check_clear = 清空答案
    .tip = 清空输入框，以便输入另一个答案
check_result =
    .right = 答案正确。
    .wrong = 答案错误。
    .visits = 这些是访问过的格子。
check_play = 与该搜索并排播放
    .to_difference = 跳到第一处不同
    .tip = 左窗格显示你的格子，右窗格显示该搜索，共用一条时间轴
check_stop_playing = 不再显示我的程序
    .tip = 让左窗格重新显示原来的搜索
check_show_mistake = 显示{ $cell }
    .tip = 把视图移到第一处错误
check_again =
    .as_visits = 这些是访问过的格子
    .as_dijkstra = 它是 Dijkstra 算法
    .as_meant = 我就是这个意思
    .tip = 按这条规则重新检查答案
check_my_program = 我的程序
check_convention_tip = 接受按这种方式书写的答案
check_prints = 输出
    .tip = 你的程序输出什么
check_prints_answer = 答案
    .tip = 步数、YES 或 NO、移动序列、格子坐标或距离表
check_prints_visits = 访问过的格子
    .tip = 搜索依次访问的每个格子
check_prints_routes = 路径数
    .tip = 一共有多少条路径
check_finds = 寻找
    .tip = 哪些路径算正确
check_finds_best = 最优路径
    .tip = 最短路径；迷宫带有代价时，也可以是最小代价路径
check_finds_shortest = 最短路径
    .tip = 任意一条步数最少的路径
check_finds_cheapest = 最小代价路径
    .tip = 任意一条代价最小的路径
check_finds_any = 任意路径
    .tip = 任意一条不重复经过格子的路径
check_finds_first = 最靠前的最短路径
    .tip = 按方向顺序 { $order } 排在最前的最短路径

## Analysis

analysis_show = 显示
analysis_shortest_cells = 在最短路径上
    .tip = 至少在一条最短路径上的格子
analysis_must_pass = 必经格子
    .tip = 任何路径都绕不开的格子
analysis_dead_ends = 死胡同
    .tip = 只有一个相邻格子可走的格子
analysis_pockets = 封闭区域
    .tip = 从任何起点都到不了的通路
    .count = { $pockets }（{ $cells } 格）
analysis_size = 大小
analysis_solvable = 是否有解
    .in_steps = 是，需 { $steps } 步
    .lacks_end = 否：没有{ $end }
analysis_yes = 是
analysis_no = 否
analysis_cells = { $cells } 格
analysis_about = 约 { $number }
analysis_walls_to_remove = 需拆除的墙
analysis_shortest_routes = 最短路径数
analysis_unique = 解是否唯一
analysis_junctions = 路径上的岔路口
analysis_loops = 环路
analysis_moves = 计入的移动
    .straight = 上、右、下、左
analysis_difficulty = 难度
    .meaning = 可能走错的岔路越多、路径以外的格子越多，难度就越高。它可以用来比较迷宫。
analysis_rank = 排名
    .sentence = 这个迷宫比 { $percent }% 的同尺寸迷宫更难。
analysis_no_route = 没有路径。拆除框出的 { GROUPED($walls) } 格墙就能打通，不能再少。
analysis_remove_walls = 拆除
    .tip = 拆除最少的墙，打通一条路径
analysis_wall_list = 要打通一条路径，请拆除这些位置的墙：
    .more = 另有 { $count } 处，可用 --json 列出

## Stress tests: the sample

sample_empty = 样例输入是空的
sample_not_a_maze = 样例输入不是普通的迷宫。其中只能有大小、一个起点、一个终点，以及由墙和通路组成的网格或墙的列表
    .use_format = { $cause }。如果只想测试搜索部分，请让程序读取 --format 指定的格式
sample_misfit =
    .mazes = 样例输出与样例输入对不上，输入中似乎有 { $count } 个迷宫
    .verdict = 样例输出与样例输入对不上。按最简单的理解：{ $verdict }
    .unreadable = 无法检查样例输出：{ $cause }
sample_learnt = 从样例中得知：
sample_batch =
    .counted = 第一行是迷宫的个数。
    .to_end = 有多个迷宫，直到输入结束。
    .to_line = 有多个迷宫，直到 { $last } 这一行为止。
sample_size =
    .fixed = 没有给出大小，所以每个迷宫都是 { $size }。
    .square = 样例是正方形，所以每个迷宫都是正方形。
    .one_number = 大小只有一个数，所以每个迷宫都是正方形。
    .columns_first = 大小先给列数，再给行数。
    .rows_first = 大小先给行数，再给列数。
    .absent = 输入中没有给出大小。
sample_grid =
    .absent = 没有网格：先给出墙的个数，再每行给出一格墙。
    .symbols = 网格中，{ $wall } 是墙，{ $floor } 是通路。
    .no_walls = 网格中，{ $floor } 是通路，没有墙。
    .costs = 不超过 { $highest } 的数字表示代价。
    .packed = 格子之间没有分隔符。
    .spaced = 格子之间用空格分隔。
    .separated = 格子之间用 { $separator } 分隔。
    .border = 每个迷宫四周都是墙。
sample_ends =
    .marked = 起点是 { $start }，终点是 { $goal }。
    .corners = 起点在左上角，终点在右下角。
    .before_grid = 起点和终点的坐标在网格之前。
    .after_grid = 起点和终点的坐标在网格之后。
    .before_walls = 起点和终点的坐标在墙的列表之前。
    .after_walls = 起点和终点的坐标在墙的列表之后。
    .row_first = 输入中的坐标先行后列，从 { $base } 开始。
    .column_first = 输入中的坐标先列后行，从 { $base } 开始。
sample_answer =
    .unknown = 从样例看不出有路径时该输出什么。
    .parts = 答案要给出{ $parts }。
    .no_route = 没有路径时输出 { $words }。
    .no_corners = 可以斜向移动，但不能擦过墙角。
    .diagonal = 可以斜向移动。

## Stress tests: the mazes

stress_kind =
    .ends_on_walls = 起点或终点在墙上
    .same_ends = 起点就是终点
    .open_edges = 四周没有围墙
    .other_sizes = 形状与样例不同
    .no_route = 没有路径
    .allowed = 可能出现{ $kind }的迷宫。
    .to_add = { $kind }的迷宫（可加上 { $flag }）
    .to_remove = { $kind }的迷宫（可去掉 { $flag }）
    .impossible = 这种输入格式写不出{ $kind }的迷宫
stress_maze =
    .sample = 样例中的迷宫
    .plain = 普通的小迷宫
    .one_row = 只有一行
    .one_column = 只有一列
    .one_cell = 只有一格
    .one_line = 只有一行或一列
    .neighbours = 起点与终点相邻
    .neighbours_in_field = 起点与终点相邻，没有墙
    .same_ends = 起点就是终点
    .end_on_wall = { $end }在墙上
    .no_route = 没有路径
    .closed_start = 起点被墙围住
    .closed_goal = 终点被墙围住
    .blocked_row = 只有一行，没有路径
    .field = 没有墙
    .field_backwards = 没有墙，终点在左上角
    .corridor = 一条长走廊
    .spiral = 螺旋形
    .wide = 列数多于行数
    .tall = 行数多于列数
    .other_corners = 起点在右上角，终点在左下角
    .across_edge = 起点在行尾，终点在下一行的行首
    .at_corner = 起点与终点只在对角相接
    .goes_up = 路径必须向上走
    .longest_snake = 最长的蛇形路径
    .last_row = 路径沿着最后一行
    .last_column = 路径沿着最后一列
    .snake_of_rows = 横向的蛇形路径
    .snake_of_columns = 纵向的蛇形路径
    .largest = { $maze }（最大规模）
    .random = 随机迷宫，{ $size }

## Stress tests: the report

stress_shrinking = 正在缩小：{ $size }
stress_advising = 正在查找原因
stress_passed = 没有发现错误。
    .tried = 共测试 { $count } 个迷宫（种子 { $seed }）。
    .judged = 检查了：{ $parts }。
    .only_no_route = 只检查了没有路径的情况。
    .largest = 最大的迷宫为 { $size }。
    .costs = 迷宫带有代价。
    .short_tables = 它的距离表只填到终点为止，所以更远的格子没有检查。
    .search = 它的搜索相当于 { $flags }
    .not_tried = 未测试：{ $mazes }。
stress_accepted = 接受{ $routes }。
stress_failed = 第 { $number } 个迷宫（共 { $runs } 个）未通过：{ $title }。
    .sample = 样例未通过。
    .undecided = 无法判定。程序只在没有路径的迷宫上出错，而从样例看不出题目中有没有这种迷宫。
    .smallest = 找到的最小反例为 { $size }。
    .smallest_so_far = 找到的最小反例为 { $size }，但缩小过程提前停止了。
stress_quote = { $heading }：
    .empty = { $heading }：无
    .input = 输入
    .output = 你的输出
    .errors = 你的标准错误输出
    .answer = 一个正确答案
    .last_answer = 最后一个迷宫的一个正确答案
    .more = … 还有 { $count } 行
stress_answer =
    .no_route = 没有路径
    .moves = { $totals }：{ $moves }
stress_fault =
    .required = 凡是指定要有的内容，或对某个迷宫输出过的内容，每个迷宫都必须输出。
    .silent = 程序没有输出答案。
    .unreadable = 输出不是有效的答案：{ $cause }。
    .only_yes = 每个迷宫都有路径，所以只回答“有”说明不了什么。请输出路径长度或路径，或者去掉 --solvable。
    .other_form = 答案正确，但输出格式与样例不同。
    .crash = 程序崩溃了（{ $status }）。
    .hang = 程序运行了 { $seconds } 秒仍未结束。
    .flood = 程序的输出超过了 { $limit } MiB。
stress_saved = 已保存为 { $file }
    .title = 你的程序做错的迷宫
    .ends = 起点在 ({ $start })，终点在 ({ $goal })，坐标从 0 开始。
stress_advice =
    .reset = 它只在前面还有一个迷宫时才出错。每组数据之间是否都清空了？
    .solvable = 有路径的迷宫全都做对了。如果题目保证有解，请加上 --solvable。
    .no_route = 如果题目要求的正是这个输出，请加上 --no-route '{ $words }'。
    .layout = 它在第一个迷宫上就出错了，原因可能是输入格式：它能读取上面的输入吗？如果不能，请用 --sample-in 和 --sample-out 给出题目的样例，或用 --format 选择格式。
    .sample = 它在样例的迷宫上就出错了，原因可能是输入格式：这个样例和程序是同一道题的吗？
    .size = 最小的反例边长也有 { $side } 格，请检查数组、队列的大小和数据类型的范围。如果题目的迷宫没有这么大，请设置 --max-side。
    .reading = 样例还有另一种理解，按那种理解程序是对的。
stress_error =
    .extension = 未通过的迷宫会保存为 RON 格式，所以文件名要以 .ron 结尾
    .reading = 没有第 { $number } 种理解：一共只有 { $last } 种
    .save = 无法保存 { $file }
    .undecided = 请说明题目是否保证有解：保证有解就加上 --solvable，否则加上 --no-route TEXT
    .no_costs = 这种输入格式没有代价，所以不会有比最短路径代价更小的路径：请用 --format contest，或换一个带代价的样例
    .side = 四周有墙时，--max-side 至少要是 4
    .few_runs = 没有测试到任何有路径的迷宫：请增大 --runs
    .needs_route = 程序还必须输出路径
    .temporary_file = 无法创建临时文件
stress_cannot_run = 无法运行 { $name }
    .here = 无法运行 { $name }（请写成 ./{ $name }，或在前面加上它的解释器）
    .quoted = 无法运行 { $name }（命令不经过 shell，请去掉引号）
    .compile = { $file } 不能直接运行：请先用 `{ $compiler } { $file }` 编译，再在命令末尾写 -- { $command }
    .interpret = { $file } 不能直接运行：请在命令末尾写 -- { $command }

## The command line

cli_error = 错误：{ $cause }
    .because = { $context }：{ $cause }
    .memory = 错误：内存不足，无法处理这么大的迷宫
cli_warning = 警告：{ $cause }
cli_remarked = { $text }（{ $remark }）
cli_standard_input = 标准输入
cli_working =
    .reading = 正在读取
    .searching = 正在搜索
    .recording = 正在记录
    .analysing = 正在分析
    .checking = 正在检查
    .drawing = 正在绘制
    .generating = 正在生成
cli_solve = { $search }，方向顺序 { $order }：{ $outcome }
    .with_cost = { $search }，方向顺序 { $order }：{ $outcome }，代价 { $cost }
    .some_route = 一条路径，不一定最短
    .can_miss = 这种搜索可能漏掉路径
    .ends = 从{ $start }到{ $goal }
    .routes = 路径数：{ $routes }
    .visited = 访问次数：{ $visited }
    .visited_and_peak = 访问次数：{ $visited }；{ $frontier }最大长度：{ $peak }
    .key = * 路径   o 已访问   . 未访问   # 墙
    .long_trace = 这次搜索要访问 { GROUPED($visits) } 次，而过程表最多只能记录 { GROUPED($most) } 次
cli_compare =
    .search = 搜索
    .steps = 步数
    .cost = 代价
    .visited = 访问次数
    .peak = 最多待处理格数
    .no_route = 没有路径
    .no_end = 没有{ $end }
    .of_routes = { $verdict }（共 { $routes } 条路径）
    .covered = 迷宫没有{ $end }，所以每种搜索都访问了能到达的所有格子。
cli_check =
    .no_file = 没有这个文件；要直接给出答案，请用管道传入，并把文件名写成 -
    .search = 该搜索相当于 { $flags }
    .nearest_search = 最接近的搜索是 { $flags }
cli_no_route = 迷宫没有路径。
cli_no_end = 迷宫没有{ $end }：请用 { $flag } ROW,COL 指定
    .or_maze_only = { $cause }，或加上 --maze-only
cli_no_setup = --setup：这个迷宫没有初始视图。可以在窗口中用“{ $menu } > { $item }”把它存入文件
cli_gave_up = --algo { $search } 在访问 { GROUPED($visits) } 次后放弃了：这个迷宫的走法太多，无法全部尝试
cli_seed = 要再次生成同样的迷宫，请加上 --seed { $seed }
cli_file =
    .extension = 文件名要以 { $extensions } 结尾，或用 --format 指定格式
    .is_source = { $file } 正是要读取的文件：请另选一个文件来写入
    .other_format = { $file } 现有的格式与要写入的格式（{ $format }）不同：请另选一个文件，或加上 --replace
    .exists = { $file } 已存在：要覆盖它，请加上 --replace
    .no_name = 请给出文件名
    .not_generated = 请先生成迷宫文件，再用 `mazewright render` 绘制
cli_remedy =
    .either = 请用 { $flags } 指明
    .roles = 请用 --wall、--floor、--start 或 --goal 指定符号的含义
    .roles_like = 请用 --wall、--floor、--start 或 --goal 指定符号的含义；也许是 { $flags }
    .ends = 请用 --no-ends 忽略它们，再用 --from 和 --to 另行指定
    .ends_with = 请用 { $flags } 读取；或用 --no-ends 忽略它们，再用 --from 和 --to 另行指定
    .lines = 请修改文本，或用 --lines FIRST-LAST 选出迷宫所在的行
    .lines_with = 请用 { $flags } 只读取迷宫部分
    .picture = 请给出 --corners 和 --grid ROWSxCOLS，或加上 --pixels，或在窗口中修正
    .picture_with = 请用 { $flags } 确认，或在窗口中检查
    .case = 请用 --case 1 到 --case { $last } 选择一个
    .case_or_join = 请用 --case 1 到 --case { $last } 选择一个，或用 --join 合并为一个迷宫
scenario_matches = 在 { $count } 个公布的长度中，{ $search }的结果与 { $matches } 个一致。
scenario_bad_ends = 有 { $count } 道题的起点或终点不在通路上，未作搜索。
scenario_error =
    .line = 第 { $line } 行
    .version = 场景文件的第一行应为 `version 1`
    .empty = 文件中没有任何题目
    .fields = 每道题应依次给出分组、地图、宽、高、起点 x y、终点 x y 和长度
    .size = 这道题的地图是 { $wanted }，但当前地图是 { $size }
    .length = { $text } 不是长度

## Reading: why a file gives no maze

read_place = 第 { $line } 行第 { $column } 个字符
read_at = { $place }：{ $cause }
read_file_too_large = 文件太大：上限是 1 GiB
read_empty = 文件是空的
read_unknown_format = 这不是文本（UTF-8，或带 BOM 的 UTF-16），不是 .xlsx 工作簿，也不是 PNG、BMP、GIF、JPEG、WebP、PBM 或 PGM 图片
read_no_maze = 文本中没有迷宫
read_no_such_case = 没有第 { $number } 个迷宫：文件中只有 { $count } 个
read_no_such_lines = 没有第 { $first } 至 { $last } 行：文本只有 { $count } 行
read_too_many_lines = 文本太长：上限是 { GROUPED($most) } 行
read_bad_workbook = 无法作为 .xlsx 工作簿读取（{ $detail }）：请另存为 CSV
read_sheet_too_large = 工作表的单元格超过 { GROUPED($most) } 个：请另存为 CSV
read_bad_picture = 无法读取图片，文件可能已损坏（{ $detail }）
read_empty_picture = 图片是空的
read_picture_too_large = { $width } × { $height } 像素的图片太大：上限是 { GROUPED($most) } 像素
read_one_color = 图片只有一种颜色，没有墙
read_corner_order = 四个角必须从迷宫的左上角开始，按顺时针排列
read_not_utf8 = 迷宫中有不是 UTF-8 编码的符号：请将文件另存为 UTF-8
read_not_octile = 只能读取类型为 octile 的 Moving AI 地图
read_not_a_number = 这里应该是整数
read_wrong_height = 高度写的是 { $stated }，但“map”之后有 { $found } 行
read_unclosed_bracket = 这个括号没有闭合：列表可能不完整
read_too_many_symbols = 网格中的符号超过 255 种，不是迷宫
read_row_length = 这一行有 { $found } 格，但网格的宽度是 { $cols } 格
read_unknown_numbers = 这些数既不是网格的大小，也不是起点和终点
read_no_grid = 这里写的大小是 { $rows } × { $cols }，但后面没有网格
read_wrong_size = 这里写的大小是 { $rows } × { $cols }，但下面的网格是 { $height } × { $width }
read_no_wall_below = 图中这些房间的下方没有墙
read_line_width = 这一行与图中其他行的宽度不同
read_wall_out_of_line = 这面墙没有与其他墙对齐
read_crowded_room = 这个房间里有不止一个符号

## Reading: questions

doubt_roles = 不知道 { $symbols } 表示什么
    .and_more = 不知道 { $symbols } 等符号表示什么
doubt_wall_digit = 0 和 1 都可能是墙
    .also = { $other }，而且 0 和 1 都可能是墙
doubt_costs_or_bits = 这些数可能是格子的代价，也可能是用二进制位表示的墙
doubt_empty_row = 第 { $line } 行：这个空行可能是通路，也可能只是标题下面的间隔
doubt_stray_numbers = 网格后面的数不是一个起点和一个终点
doubt_cases = 文本中有 { $count } 个迷宫
doubt_unreadable_end =
    .start = 起点写的是 { $text }，这不是一个格子
    .goal = 终点写的是 { $text }，这不是一个格子
doubt_ends =
    .both = 起点和终点写的是 { $start } 和 { $goal }，但{ $problem }
    .start = 起点写的是 { $start }，但{ $problem }
    .goal = 终点写的是 { $goal }，但{ $problem }
doubt_last = 最后
doubt_placing =
    .outside = 这超出了网格（{ $size }）的范围
    .marked_elsewhere = 网格中的{ $end }标在另一个格子上
    .same_cell = 同一个格子不能既是起点又是终点
    .on_wall = { $end }在墙上
    .either_order = 两个数都可能是行号
    .either_base = 坐标可能从 0 开始，也可能从 1 开始
doubt_no_grid = 图片中找不到由直墙构成的网格
    .of_size = 图片与 { $size }的网格不符
    .between_corners = 这四个角之间找不到网格
doubt_picture =
    .misfits = 图片看起来是 { $shape }，但有 { $count } 处与这个网格不符
    .wall_color = 图片看起来是 { $shape }，但不止一种颜色可能是墙
    .extent = 图片看起来是 { $shape }，但看不出迷宫的边界
    .scale = 图片看起来是 { $shape }，但格子也可能更大
    .shape = 图片看起来是 { $shape }，但这样读出来不像迷宫

## Reading: answers

answer_gap = 空行只是间隔
answer_floor = 空行是通路
answer_no_numbers = 忽略这些数
answer_no_ends = 忽略这些坐标
answer_join = 全部作为一个迷宫
answer_pixels = 每个像素是一格
    .tip = 不检测缩放比例和页边距
answer_bits =
    .walls = 二进制位表示墙：上 { $up }、右 { $right }、下 { $down }、左 { $left }
    .passages = 二进制位表示开口：上 { $up }、右 { $right }、下 { $down }、左 { $left }
answer_case = 迷宫 { $number }：{ $rows } × { $cols }
answer_lines = 只读第 { $first } 至 { $last } 行
answer_base = 从 { $first } 开始计数
answer_picture = { $shape }，{ $walls }
answer_many_symbols = 其他 { $count } 种符号

## Reading: how a file was read

reading_summary = { $form }：{ $notes }
reading_note_separator = ；
reading_role_separator = ，
reading_form =
    .ron = Mazewright RON
    .packed = 文本网格
    .wide = 每格两个字符的文本网格
    .spaces = 以空格分隔的网格
    .commas = 以逗号分隔的网格
    .semicolons = 以分号分隔的网格
    .tabs = 以制表符分隔的网格
    .bars = 以竖线分隔的网格
    .list = 嵌套列表
    .thin_walls = 细墙，每个房间算 2 步
    .wall_bits = 用二进制位表示的墙，每个房间算 2 步
    .distances = 距离表
    .moving_ai = Moving AI 地图
    .with_size = { $grid }（带行数和列数）
    .picture = 图片，{ $shape }
picture_shape =
    .pixels = 1 像素 1 格
    .cells = { $rows } × { $cols } 格
    .rooms = { $rows } × { $cols } 个房间（每个算 2 步）
picture_walls =
    .colored = 彩色的墙
    .dark = 深色的墙
    .light = 浅色的墙
symbol_space = 空格
role =
    .wall = 墙
    .floor = 通路
    .start = 起点
    .goal = 终点
    .cost = 代价
role_of_symbols =
    .wall = 墙 { $symbols }
    .floor = 通路 { $symbols }
    .start = 起点 { $symbols }
    .goal = 终点 { $symbols }
    .cost = 数字是代价
axes_order =
    .row_first = 先行后列
    .column_first = 先列后行
reading_note =
    .comments = 已略去注释
    .not_utf8 = 部分文本不是 UTF-8 编码
    .field = 已略去字段 { $first }
    .fields = 已略去字段 { $first } 和另外 { $others } 个字段
    .wall_bits = 二进制位的顺序根据相邻房间推断
    .distances = 没有距离的格子是墙，0 是起点
    .empty_edge = 边缘的空行和空列是通路
    .case = 第 { $number } 个迷宫（共 { $count } 个）
    .only_lines = 只有第 { $first } 至 { $last } 行是迷宫
    .straightened = 已校正倾斜
    .paint = 其他颜色是通路
    .unclear = 有 { $count } 处看不清
reading_ends =
    .none = 没有起点和终点
    .stated = 起点和终点取自文件，坐标从 { $first } 开始，先行后列
    .stated_column_first = 起点和终点取自文件，坐标从 { $first } 开始，先列后行
    .gaps = 起点和终点在外墙的两个缺口
    .corners = 起点在左上角，终点在右下角
    .doors = 起点和终点在上下两面墙的缺口
    .green_red = 绿色是起点，红色是终点
    .green_other = 绿色是起点，另一个标记是终点
    .other_red = 红色是终点，另一个标记是起点
    .green = 绿色是起点，没有终点
    .red = 红色是终点，没有起点
    .marks = 起点和终点在两个彩色标记处

## The import dialog

import_title = 如何读取：{ $name }
import_open = 打开
    .tip = 按这里显示的样子打开迷宫
import_caption = { $size }。{ $advice }
import_advice =
    .form = 请在左侧设置。
    .cards = 请选择正确的迷宫。
    .lines = 拖动选择迷宫所在的行，或点击它的第一行和最后一行。
    .picture = 把四个角拖到迷宫上。点击一面墙来指定墙的颜色。
import_answer =
    .tip = 按这种方式读取
    .asks_again = 之后还有一个问题
import_view_maze = 迷宫
    .tip = 查看将要打开的迷宫
import_view_lines = 文本行
    .tip = 查看文本，并选择迷宫所在的行
    .name = 文本的各行
import_view_picture = 图片
    .tip = 在图片上查看读出的迷宫，并进行修正
    .name = 导入的图片
import_no_ends = 不推测起点和终点
    .tip = 只使用符号标出的起点和终点，忽略所有坐标
import_reset = 重新开始
    .tip = 撤销在这里做的所有选择
import_is_safe = 保存时不会覆盖导入的文件。
import_grid =
    .rows = 行数
    .cols = 列数
    .tip = 图片中的数量。如果墙是细线，请按房间数计
import_wall_color = 墙的颜色
    .tip = 点击图片中的一面墙即可更改
    .unknown = 请点击一面墙
import_invert = 浅色部分是墙
    .tip = 把最浅的颜色当作墙
import_first_line = 起始行
    .tip = 迷宫从哪一行开始
import_last_line = 结束行
    .tip = 迷宫到哪一行结束
import_case = 第几个（共 { GROUPED($count) } 个）
    .name = 迷宫的序号
    .tip = 打开文件中的哪个迷宫
import_base = 坐标起始值
    .tip = 第一行和第一列的编号
    .choice = 左上角的格子是 { $first }, { $first }
import_axes = 顺序
    .name = 坐标顺序
    .tip = 一对坐标中哪个数在前
import_symbols = 符号
import_role = { $symbol } 的含义
    .tip = 这个符号表示什么
    .choice = 按这种方式读取 { $symbol }
import_corner =
    .top_left = 左上角
    .top_right = 右上角
    .bottom_right = 右下角
    .bottom_left = 左下角
    .tip = 把它拖到迷宫的这个角，或用方向键移动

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
