## Reading: why a file gives no maze

read_place = line { $line }, column { $column }
read_at = { $place }: { $cause }
read_file_too_large = the file is too large: the limit is 1 GiB
read_empty = the file is empty
read_unknown_format = this is not text (UTF-8, or UTF-16 with a byte order mark), an .xlsx workbook, or a PNG, BMP, GIF, JPEG, WebP, PBM or PGM picture
read_no_maze = there is no maze in the text
read_no_such_case = there is no maze { $number }: the file has { $count }
read_no_such_lines = there are no lines { $first }-{ $last }: the text has lines 1-{ $count }
read_too_many_lines = the text is too long: the limit is { GROUPED($most) } lines
read_bad_workbook = this cannot be read as an .xlsx workbook ({ $detail }): save it as CSV
read_sheet_too_large = a sheet has more than { GROUPED($most) } cells: save it as CSV
read_bad_picture = the picture cannot be read: { $detail }
read_empty_picture = the picture is empty
read_picture_too_large = { $width } by { $height } pixels is too large: the limit is { GROUPED($most) } pixels
read_one_color = the picture is all one colour: it has no walls
read_corner_order = the corners must go clockwise around the maze, from its top left
read_not_utf8 = the maze has symbols that are not UTF-8: save the file as UTF-8
read_not_octile = only a Moving AI map of type octile can be read
read_not_a_number = this should be a whole number
read_wrong_height = the height is { $stated }, but the number of rows after the line "map" is { $found }
read_unclosed_bracket = this bracket is never closed: the end of the list may be missing
read_too_many_symbols = the grid has more than 255 different symbols, so it is not a maze
read_row_length = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but the grid is { $cols } wide
read_unknown_numbers = these numbers are neither a size nor the start and goal of a grid
read_no_grid = the size line says { $rows } by { $cols }, but no grid follows
read_wrong_size = the size line says { $rows } by { $cols }, but the grid below is { $height } by { $width }
read_no_wall_below = the drawing has no wall below these rooms
read_line_width = this line is not as wide as the rest of the drawing
read_wall_out_of_line = this wall is not in line with the others
read_crowded_room = this room has more than one symbol

## Reading: questions

doubt_roles = the meaning of { $symbols } is not known
    .and_more = the meaning of { $symbols } and more is not known
doubt_wall_digit = either 0 or 1 could be the wall
    .also = { $other }, and either 0 or 1 could be the wall
doubt_costs_or_bits = the numbers could be the costs of cells, or the walls of rooms as bits
doubt_empty_row = line { $line }: the empty row could be floor, or a gap below the title
doubt_stray_numbers = the numbers after the grid are not one start and one goal
doubt_cases = the text has { $count } mazes
doubt_unreadable_end =
    .start = the start is given as { $text }, which is not one cell
    .goal = the goal is given as { $text }, which is not one cell
# $problem is one of the texts of doubt_placing.
doubt_ends =
    .both = the start and goal are given as { $start } and { $goal }, but { $problem }
    .start = the start is given as { $start }, but { $problem }
    .goal = the goal is given as { $goal }, but { $problem }
# In place of a number: the last row or column.
doubt_last = last
doubt_placing =
    .outside = that is outside the grid of { $size }
    .marked_elsewhere = the { $end } is marked in another cell of the grid
    .same_cell = one cell cannot be both start and goal
    .on_wall = the { $end } is on a wall
    .either_order = either number could be the row
    .either_base = the numbers could count from 0 or from 1
doubt_no_grid = the picture does not fit any grid of straight walls
    .of_size = the picture does not fit a grid of { $size }
    .between_corners = no grid is found between these corners
# $shape is one of the texts of picture_shape.
doubt_picture =
    .misfits = the picture seems to show { $shape }, but it differs from that grid in { $count } { $count ->
        [one] place
       *[other] places
    }
    .wall_color = the picture seems to show { $shape }, but more than one colour could be the wall
    .extent = the picture seems to show { $shape }, but the edge of the maze is not clear
    .scale = the picture seems to show { $shape }, but its cells could be larger
    .shape = the picture seems to show { $shape }, but that does not look like a maze

## Reading: answers

answer_gap = The empty row is only a gap
answer_floor = The empty row is floor
answer_no_numbers = Ignore the numbers
answer_no_ends = Ignore these coordinates
answer_join = All of it as one maze
answer_pixels = Every pixel is a cell
    .tip = Do not look for a scale or a margin
answer_bits =
    .walls = Bits for walls: up { $up }, right { $right }, down { $down }, left { $left }
    .passages = Bits for openings: up { $up }, right { $right }, down { $down }, left { $left }
answer_case = Maze { $number }: { $rows } × { $cols }
answer_lines = Only lines { $first } to { $last }
answer_base = Count from { $first }
answer_picture = { $shape }, { $walls }
answer_many_symbols = { $count } other symbols

## Reading: how a file was read

reading_summary = { $form }: { $notes }
reading_note_separator = { "; " }
reading_role_separator = { ", " }
reading_form =
    .ron = Mazewright RON
    .packed = Text grid
    .wide = Text grid of two characters a cell
    .spaces = Grid separated by spaces
    .commas = Grid separated by commas
    .semicolons = Grid separated by semicolons
    .tabs = Grid separated by tabs
    .bars = Grid separated by bars
    .list = Nested list
    .thin_walls = Thin walls, so a room is 2 steps
    .wall_bits = Wall bits, so a room is 2 steps
    .distances = Table of distances
    .moving_ai = Moving AI map
    .with_size = { $grid } with a size line
    .picture = Picture, { $shape }
picture_shape =
    .pixels = one pixel a cell
    .cells = { $rows } × { $cols } cells
    .rooms = { $rows } × { $cols } rooms of 2 steps
picture_walls =
    .colored = coloured walls
    .dark = dark walls
    .light = light walls
symbol_space = space
role =
    .wall = Wall
    .floor = Floor
    .start = Start
    .goal = Goal
    .cost = Cost
role_of_symbols =
    .wall = wall { $symbols }
    .floor = floor { $symbols }
    .start = start { $symbols }
    .goal = goal { $symbols }
    .cost = cost by digit
axes_order =
    .row_first = Row, then column
    .column_first = Column, then row
reading_note =
    .comments = the comments are left out
    .not_utf8 = some text is not UTF-8
    .field = the field { $first } is left out
    .fields = the field { $first } and { $others } more are left out
    .wall_bits = the order of the bits is the one in which neighbours agree
    .distances = cells with no distance are walls, and 0 is the start
    .empty_edge = the empty rows and columns at the edge are floor
    .case = maze { $number } of { $count }
    .only_lines = only lines { $first }-{ $last } are the maze
    .straightened = straightened
    .paint = other colours are floor
    .unclear = unclear in { $count } { $count ->
        [one] place
       *[other] places
    }
reading_ends =
    .none = no start or goal
    .stated = start and goal as given, counted from { $first }, row first
    .stated_column_first = start and goal as given, counted from { $first }, column first
    .gaps = start and goal at the two gaps in the border
    .corners = start at the top left, goal at the bottom right
    .doors = start and goal at the gaps in the top and bottom walls
    .green_red = start green, goal red
    .green_other = start green, goal the other mark
    .other_red = goal red, start the other mark
    .green = start green, no goal
    .red = goal red, no start
    .marks = start and goal at the two coloured marks

## The import dialog

import_title = How to read { $name }
import_open = Open
    .tip = Open the maze as it is shown here
import_caption = { $size }. { $advice }
import_advice =
    .form = Answer this on the left.
    .cards = Choose the maze that is right.
    .lines = Drag over the lines of the maze, or click its first and last line.
    .picture = Drag the corners onto the maze. Click a wall to give its colour.
import_answer =
    .tip = Read it this way
    .asks_again = Another question follows
import_view_maze = Maze
    .tip = See the maze as it will open
import_view_lines = Lines
    .tip = See the text, and choose the lines of the maze
    .name = Lines of the text
import_view_picture = Picture
    .tip = See the maze on top of the picture, and correct it
    .name = The picture
import_no_ends = Do not guess a start or goal
    .tip = Use only a start and goal that symbols mark, and ignore any coordinates
import_reset = Start again
    .tip = Undo every choice made here
import_is_safe = Saving never overwrites an imported file.
import_grid =
    .rows = Rows
    .cols = Columns
    .tip = How many the picture shows. If its walls are thin lines, count the rooms
import_wall_color = Wall colour
    .tip = Click a wall in the picture to change it
    .unknown = Click a wall
import_invert = Walls are the light parts
    .tip = Use the lightest colour as the wall
import_first_line = First line
    .tip = Where the maze begins
import_last_line = Last line
    .tip = Where the maze ends
import_case = Maze, of { GROUPED($count) }
    .name = Number of the maze
    .tip = Which of the file's mazes to open
import_base = Coordinates count from
    .tip = The number of the first row and column
    .choice = The top left cell is { $first }, { $first }
import_axes = Order
    .name = Coordinate order
    .tip = Which number of a pair comes first
import_symbols = Symbols
import_role = Meaning of { $symbol }
    .tip = What this symbol means
    .choice = Read { $symbol } this way
import_corner =
    .top_left = Top left corner
    .top_right = Top right corner
    .bottom_right = Bottom right corner
    .bottom_left = Bottom left corner
    .tip = Drag it to this corner of the maze, or move it with the arrow keys
