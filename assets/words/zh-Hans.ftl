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
