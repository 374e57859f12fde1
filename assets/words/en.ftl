### English. docs/architecture.md says how to add a language.

## The language

# Its own name. `.locales` lists how the locales that it serves begin; the longest match wins.
language = English
    .in_english = English
    .locales = en C POSIX
language_unknown = there is no language "{ $tag }": choose { $known }
language_menu = Language
    .tip = Choose the language of the window and of exports
language_of_system = Same as the System
    .tip = Use the language that the computer is set to
language_no_font = No font for { $language }
    .advice = The window stays in English, because no installed font has the letters of that language. Install one, such as Noto Sans CJK for Chinese, and start Mazewright again.

## Words that many parts share

cancel = Cancel
close = Close
cancelled = cancelled
out_of_memory = there is not enough memory: about { $megabytes } MB must be free for this
list_separator = { ", " }
list_and = { $first } and { $last }
list_or = { $first } or { $last }
sentence_gap = { " " }

## The grid

end_start = start
end_goal = goal
direction =
    .up = up
    .right = right
    .down = down
    .left = left
    .up_right = up-right
    .down_right = down-right
    .down_left = down-left
    .up_left = up-left
maze_size = { $rows } { $rows ->
        [one] row
       *[other] rows
    } × { $cols } { $cols ->
        [one] column
       *[other] columns
    }
maze_empty = the maze is empty: it needs at least one row and one column
maze_too_large = a maze of { $rows } × { $cols } is too large: the limit is { GROUPED($side) } on a side and { GROUPED($cells) } cells ({ GROUPED($square) } squared)
    .in_browser = a maze of { $rows } × { $cols } is too large: the limit is { GROUPED($side) } on a side and { GROUPED($cells) } cells ({ GROUPED($square) } squared) in a browser. The desktop program takes more
maze_ragged_row = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but the others have { $expected }
maze_unknown_symbol = { $symbol } is not a maze symbol: use # for a wall, . for floor, S, T or 2 to 9
