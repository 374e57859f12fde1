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

dialog_cancel_tip = 关闭，不做任何更改 (Esc)
dialog_close_tip = 关闭 (Esc)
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
restore_untitled = 未命名
restore_one = 恢复
    .tip = 把这个副本作为未保存的迷宫打开
restore_later = 以后再说
    .tip = 保留副本，下次启动时再询问 (Esc)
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
export_form_bare = 只要迷宫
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
    .steps = 第 0 步到第 { $last } 步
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
booklet_form_growth = 后一个迷宫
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
    .method = 把深度限制依次设为 0、1、2……反复回溯，直到有路径到达终点。
    .cost = 只需存一条路径，但每一轮都要走遍限制以内的所有路径。有环路时非常慢。
guide_dijkstra =
    .method = 在等待的格子中，总是访问已花代价 g 最小的那个。
    .guarantee = 代价最小的路径。
    .cost = 每个格子最多访问一次。它向四面八方扩展，并且需要优先队列。
guide_astar =
    .method = 在等待的格子中，总是访问 f 最小的那个：f 是已花代价 g 加上剩余代价的估计值 h。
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
    .frontier = “待处理”是指已经发现、还在排队等待的格子。
    .queue = 在队列中，等得最久的格子最先出队（先进先出）。
    .stack = 在栈中，最新的格子最先出栈（后进先出）。递归搜索的栈就是当前的路径。
    .g = g 是从起点走到这个格子已花的代价。
    .h = h 是从这个格子到终点的代价的估计值，不考虑墙。
    .f = f 是 g + h，即经过这个格子的整条路径的估计代价。
