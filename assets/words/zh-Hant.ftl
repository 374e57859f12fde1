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
