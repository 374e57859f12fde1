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
    .in_browser = a maze of { $rows } × { $cols } is too large: the limit is { GROUPED($side) } on a side and { GROUPED($cells) } cells ({ GROUPED($square) } squared) in a browser. The desktop program opens larger mazes
maze_ragged_row = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but the others have { $expected }
maze_unknown_symbol = { $symbol } is not a maze symbol: use # for a wall, . for floor, S, T or 2 to 9

## The File menu

menu_file = File
    .tip = Open, save and export
menu_new = New…
    .tip = Start an empty maze
menu_open = Open…
    .tip = Choose an example, a recent maze or a file
menu_browse = Open File…
    .tip = Open RON, text, a spreadsheet, a map or a picture
menu_reread = Change How It Was Read…
    .tip = Read the imported maze in another way
menu_save = Save
    .tip = Save the maze as RON
menu_save_as = Save As…
    .tip = Save the maze with another name
menu_close_tab = Close Tab
    .tip = Close this maze
menu_export_maze = Export Maze…
    .tip = Save or copy the maze for another program, or as the input of a contest problem
menu_export_picture = Export Picture, Slides or Exam…
    .tip = Make a picture, an animation, slides, a worksheet or an exam
menu_booklet = Export Booklet…
    .tip = Make a PDF of mazes from easy to hard, with their answers
menu_copy_link = Copy Link
    .tip = Copy a link that opens this maze as you see it now
menu_quit = Quit
    .tip = Close the window

## The Edit menu

menu_edit = Edit
    .tip = Undo, the clipboard, the selection and the tools
menu_undo = Undo
    .tip = Undo the last edit
    .named = Undo { $edit }
menu_redo = Redo
    .tip = Make the undone edit again
    .named = Redo { $edit }
menu_cut = Cut
    .tip = Move the selection to the clipboard
menu_copy = Copy
    .tip = Copy the selection, or the whole maze, as a text grid
menu_copy_picture = Copy as Picture
    .tip = Copy the panes as they are now
menu_paste = Paste
    .tip = Open the maze on the clipboard. With the Select tool, paste it into this maze
menu_delete = Delete
    .tip = Turn the selection into floor
menu_select_all = Select All
    .tip = Select the whole maze
menu_deselect = Select Nothing
    .tip = Stop selecting these cells
menu_crop = Crop to Selection
    .tip = Keep only the selected cells
menu_tools = Tools
    .tip = What a click on the maze does
tool_pencil = Pencil
    .tip = Click to add or remove a wall. Drag to draw, or drag along a wall to erase
    .hint = Drag to draw walls · right-drag to erase · drag S or T to move it
tool_eraser = Eraser
    .tip = Turn walls and terrain into floor
    .hint = Drag to erase · Shift+click erases a line
tool_line = Line
    .tip = Draw a straight wall
    .hint = Drag a straight wall · right-drag to erase one · Esc cancels
tool_box = Box
    .tip = Draw a rectangle of wall
    .hint = Drag from corner to corner · right-drag to erase · Esc cancels
tool_fill = Fill
    .tip = Fill a connected region
    .hint = Click a region to fill it, or a wall to remove it
tool_terrain = Terrain
    .tip = Paint floor that costs more to enter
    .hint = Drag to paint costly floor · only Dijkstra and A* avoid it
tool_select = Select
    .tip = Select a rectangle to move, copy or rotate
    .hint = Drag to select · drag the selection to move it
tool_start = Start
    .tip = Place the start
    .hint = Click to place the start · Shift+click adds one · right-click removes one
tool_goal = Goal
    .tip = Place the goal
    .hint = Click to place the goal · Shift+click adds one · right-click removes one
menu_larger_brush = Larger Brush
    .tip = Paint one cell wider
menu_smaller_brush = Smaller Brush
    .tip = Paint one cell narrower
menu_filled_box = Filled Box
    .tip = Draw solid boxes, not outlines
menu_mirror_left_right = Mirror Left and Right
    .tip = Draw on the left and the right at the same time
menu_mirror_top_bottom = Mirror Top and Bottom
    .tip = Draw at the top and the bottom at the same time

## The View menu

menu_view = View
    .tip = Zoom, panes, coordinates and theme
menu_zoom_in = Zoom In
    .tip = Make the cells larger
menu_zoom_out = Zoom Out
    .tip = Make the cells smaller
menu_fit = Fit to Window
    .tip = Show the whole maze
menu_go_to = Go to Cell…
    .tip = Find a cell by its coordinates
menu_alone = { $search } Alone
    .left = Left Search Alone
    .right = Right Search Alone
    .tip = Show only this search
menu_side_by_side = Side by Side
    .tip = Show both searches
menu_difference = Difference
    .tip = Show both searches on one maze
menu_pseudocode = Pseudocode
    .tip = Show the code of each search, and mark the current line
menu_thin_walls = Thin Walls
    .tip = Draw the even rows and columns narrow, so that walls look like lines between rooms
menu_coordinates = Coordinates
    .tip = How cells are named
menu_theme = Theme
    .tip = Light or dark
menu_theme_system = Same as the System
    .tip = Use the theme of your system
menu_theme_light = Light
    .tip = Dark text on white
menu_theme_dark = Dark
    .tip = Light text on a dark background
menu_side_panel = Side Panel
    .tip = Show or hide the panel on the right
menu_present = Presentation
    .tip = Hide the tools and make the numbers larger
menu_next_tab = Next Maze
    .tip = Show the next tab. In a presentation, Enter does this too
menu_previous_tab = Previous Maze
    .tip = Show the previous tab. In a presentation, Backspace does this too

## The Maze menu

menu_maze = Maze
    .tip = Generate, analyse and change the maze
menu_generate = Generate…
    .tip = Make a maze, or fill the selection with one
menu_analyse = Analyse
    .tip = Count routes, dead ends, loops and pockets
menu_notes = Title and Notes…
    .tip = Name and describe the maze
# A setup is the view that a maze opens with.
menu_keep_setup = Keep Setup
    .tip = Make the maze open with these searches, layers, coordinates and tick
menu_show_setup = Return to Setup
    .tip = Go back to the view that the maze opens with
menu_remove_setup = Remove Setup
    .tip = Let the maze open with each user's own settings
menu_resize = Resize…
    .tip = Add or remove rows and columns
menu_add_border = Add Border
    .tip = Put a wall around the maze
menu_invert = Invert
    .selection = Invert Selection
    .tip = Swap walls and floor
menu_clear = Clear
    .tip = Remove all walls and terrain
menu_swap_ends = Swap Start and Goal
    .tip = Make each start a goal and each goal a start
menu_flip_left_right = Flip Left to Right
    .tip = Flip the selection, or the whole maze, left to right
menu_flip_top_bottom = Flip Top to Bottom
    .tip = Flip the selection, or the whole maze, top to bottom
menu_clockwise = Rotate Clockwise
    .tip = Rotate the selection, or the whole maze, 90° to the right
menu_anticlockwise = Rotate Anticlockwise
    .tip = Rotate the selection, or the whole maze, 90° to the left

## The Search menu

menu_search = Search
    .tip = Check your own search, practise, and play the searches
menu_check = Check My Answer
    .tip = Paste the output of your program, and see where it goes wrong
menu_predict = Practise: Predict the Search
    .tip = Click the cell that the search visits next, and learn why
menu_walk = Practise: Walk the Maze
    .tip = Find a route yourself, then compare it with BFS and DFS
menu_restart = Run from the Beginning
    .tip = Play the searches again
menu_play = Play or Pause
    .tip = Play or pause
menu_step = Step Forward
    .tip = Go forward one visit, or one line
menu_step_back = Step Back
    .tip = Go back one visit, or one line
menu_by_line = Step by Line
    .tip = Make each step one line of the pseudocode, not a whole visit
menu_step_line = One Line Forward
    .tip = Run one line of the pseudocode
menu_step_line_back = One Line Back
    .tip = Undo one line of the pseudocode
menu_to_start = To the Beginning
    .tip = Go to before the first visit
menu_to_end = To the End
    .tip = Go to the end of the searches
menu_faster = Faster
    .tip = Play more cells per second
menu_slower = Slower
    .tip = Play fewer cells per second
menu_jump = Jump To
    .tip = Go to an important tick
menu_next_layer = Next BFS Layer
    .tip = Go to the next distance from the start
menu_previous_layer = Previous BFS Layer
    .tip = Go to the previous distance from the start
menu_next_dead_end = Next DFS Dead End
    .tip = Go to the next tick at which DFS must backtrack
menu_first_difference = First Difference
    .tip = Go to the first tick at which the two searches differ
menu_to_pointed = Go to When This Cell Is Visited
    .tip = Go to the tick at which the cell under the pointer is visited
menu_copy_result = Copy Result
    .tip = Copy what a search found, as text
menu_copy_route = Copy Route
    .of = Copy Route of { $search }
    .tip = Copy the cells of the route, one per line
menu_copy_moves = Copy Moves
    .of = Copy Moves of { $search }
    .tip = Copy the route as letters such as RRDL
menu_copy_table = Copy Table
    .of = Copy Table of { $search }
    .tip = Copy each cell's number, with -1 where there is none
menu_copy_visit_order = Copy Visit Order
    .of = Copy Visit Order of { $search }
    .tip = Copy the cell of each visit, one per line
menu_copy_trace = Copy Trace
    .of = Copy Trace of { $search }
    .tip = Copy the table that an exam asks for: each cell taken, the cells added, and the queue or stack

## The Help menu

menu_help = Help
    .tip = The searches, the shortcuts and the version
menu_guide = How the Searches Work
    .tip = What each search guarantees and costs, and what the words mean
menu_tour = First Steps
    .tip = Show how to draw, play and change the search
menu_shortcuts = Shortcuts
    .tip = List all keys and mouse actions
menu_about = About Mazewright
    .tip = The version and the licence
# A tooltip with its shortcut.
menu_tip_with_keys = { $tip } ({ $keys })

## Edits, as Undo and Redo name them

edit_draw = Draw
edit_erase = Erase
edit_terrain = Paint Terrain
edit_line = Line
edit_box = Box
edit_fill = Fill
edit_move_start = Move Start
edit_move_goal = Move Goal
edit_add_start = Add Start
edit_add_goal = Add Goal
edit_move = Move
edit_remove_end = Remove Start or Goal
edit_flip = Flip
edit_rotate = Rotate
edit_resize = Resize
edit_crop = Crop
edit_notes = Title and Notes
edit_remove_walls = Remove Walls
edit_generate = Generate
edit_impossible = { $edit } is not possible
edit_no_selection = nothing is selected
edit_does_not_fit = those cells do not fit in this maze
edit_lost =
    .starts = Removed { GROUPED($starts) } { $starts ->
        [one] start
       *[other] starts
    }.
    .goals = Removed { GROUPED($goals) } { $goals ->
        [one] goal
       *[other] goals
    }.
    .both = Removed { GROUPED($starts) } { $starts ->
        [one] start
       *[other] starts
    } and { GROUPED($goals) } { $goals ->
        [one] goal
       *[other] goals
    }.
    .steps = To save memory, Undo has forgotten { GROUPED($steps) } old { $steps ->
        [one] step
       *[other] steps
    }.

## The pointer and the cell cursor, on the sheet of shortcuts

gesture_draw = Add or remove a wall; draw or erase
    .how = Click; drag
gesture_erase = Erase; remove a start or goal
    .how = Right-drag
    .keys = Backspace
gesture_line = Line from the last cell
    .how = Shift+click
gesture_add_end = Add another start or goal
gesture_jump = Go to when a cell is visited
    .how = Ctrl+click
gesture_zoom = Zoom
    .how = Wheel; pinch
gesture_pan = Move the view
    .how = Middle-drag; Space+drag
gesture_touch = Move it on a trackpad or screen
    .how = Two fingers
cursor_move = Move the cell cursor
    .keys = Arrows
cursor_leap = Move it ten cells
    .keys = Ctrl+arrows
cursor_drag = Drag with the tool
    .keys = Shift+arrows
cursor_use = Use the tool; end a shape or move
    .keys = Enter
cursor_line = Draw a line; add a start or goal
    .keys = Shift+Enter
cursor_controls = Go to the controls; come back
    .keys = Tab; Esc

## Commands that say something

about =
    .purpose = Draw a maze, and compare the searches that solve it.
    .licence = Mazewright is free software under the MIT licence. Its font is Inter, under the SIL Open Font License.
    .command_line = For the command line, run: mazewright --help
jump_no_later_layer = There is no later layer
jump_no_earlier_layer = There is no earlier layer
jump_no_dead_end = There is no later dead end
jump_no_difference = Both searches visit the same cells in the same order
jump_too_late = { $search } visits { $cell } after the end of the timeline
jump_never = { $search } never visits { $cell }
input_drop_refused = Close the dialog, then drop the file again
input_keys_ignored = Keys that were pressed before this dialog opened had no effect
paste_refused = Nothing was pasted
    .by_browser = The browser does not let a menu read the clipboard. Paste with the keyboard.
    .too_long = The text is too long for this field.
paste_working = Pasting
paste_into_maze = Pasted into this maze. To open it as a new maze, choose another tool before you paste.
copy_working = Copying
    .picture = Drawing the picture
copy_failed = Cannot copy
    .picture = Cannot copy the picture
    .visit_order = With { GROUPED($visits) } visits, the visit order is too long. Try a smaller maze.
    .trace = With { GROUPED($visits) } visits, the trace is too long. Try a smaller maze.
# $coordinates is such as "row, col from 0", and $number such as "distance".
copy_done =
    .selection = Copied the selection
    .maze = Copied the maze.
    .picture = Copied the picture
    .route = Copied the { $search } route, as { $coordinates }
    .moves = Copied the { $search } moves
    .table = Copied the { $search } { $number } table
    .visit_order = Copied the { $search } visit order, as { $coordinates }
    .trace = Copied the { $search } trace, as { $coordinates }

## Tabs and banners

tab_untitled = Untitled
tab_show = Show { $name }
tab_close = Close { $name }
tab_unsaved = It has changes that are not saved.
tab_is_last = This is the last maze
tab_is_first = This is the first maze
tab_place = { $place } of { $count }: { $name }
tab_too_many = Cannot open more mazes
    .cause = { $most } are open. Close some first.
tab_no_memory = Cannot work on { $size }
    .cause = { $error }. The open maze is not changed.
tab_setup_kept = The maze now opens with this view. Save it to keep the view in its file.
banner_setup_unused = The maze is complete, but its setup is not used: { $error }
banner_no_recovery = No recovery copy can be kept, so save often: { $error }
banner_dismiss = Dismiss
    .tip = Hide this message
banner_change = Change…
    .name = Change how it was read

## Controls

control_choose = Choose
control_progress = Progress
control_too_long = This text is too long to edit here. It will not change.
control_full = This field is full: the limit is { GROUPED($limit) } characters.
# A control or a figure with its value, mostly for screen readers.
control_value = { $name }: { $shown }

## The options of the tools

tool_selection = Selection
tool_mirror = Mirror
tool_size = Size
    .name = Brush size
    .tip = The width of the brush, in cells ([ and ])
tool_cost = Cost
    .name = Terrain cost
    .tip = What it costs to enter the floor that you paint
tool_filled = Filled

## The status bar

status_zoom = Zoom
status_size = Size
status_coordinates = Cells are named { $axes }
    .tip = Choose how cells are named
    .row_col = The row comes first
    .x_across = x is the column, as in a graph
    .x_down = x is the row, as in many textbooks
status_number = { $search } { $number }
status_selected = { $rows } × { $cols } selected

## The side panel

page_solver = Solver
    .tip = Choose and compare searches
page_analysis = Analysis
page_check = Check
page_tab = { $page } tab
solver_side_by_side = Side by side
solver_restart = Run from the beginning
solver_order = Move order
solver_right_order = Right pane
solver_more = More options
    .tip = Where the search begins, diagonal moves, and a move order for each pane
solver_estimate = Estimate h
    .name = Estimate
    .tip = How the cost to the goal is estimated
solver_estimate_automatic = Automatic: { $estimate }
    .tip = Manhattan, or octile if diagonal moves are allowed
solver_weight = Weight of h
    .name = Weight
    .tip = h is multiplied by this number. At 0, A* uses only the cost so far.
solver_overestimates = This h can be too high, so the route may not have the least cost.
solver_unusual =
    .reverse = Searching from the goal.
    .cover_all = Not stopping at the goal.
    .diagonal = Diagonals are allowed.
solver_from = Search from
    .tip = Where the searches begin
solver_from_start = Start
    .tip = Begin at S
solver_from_goal = Goal
    .tip = Begin at T, and count the numbers from there
solver_stop = Stop at the goal
    .tip = When this is off, the searches visit every cell that they can reach
solver_own_order = Other order on the right
    .tip = Compare one search in two move orders
solver_diagonals = Diagonals
    .tip = A diagonal move is one step, and costs 1.41 times as much as a straight one
solver_diagonals_never = Never
    .tip = Move up, right, down and left
solver_diagonals_no_corners = Not past corners
    .tip = Move diagonally only if neither cell beside the move is a wall
solver_diagonals_always = Always
    .tip = Move diagonally even between two walls

## The move order

order_type = Type the order, or paste the dx and dy of your program
order_prompt = Type letters such as RLDU, or paste the dx and dy of your program.
order_field = Letters or offsets
    .tip = The moves in the order of your code
order_arrow = { $order }, move { $place }
    .tip = Move { $place } is { $direction }. Drag it to another place, or click to type.
order_is = The order is { $moves }.
order_refused = { $cause }.
order_ask_x = What is x in your program?
    .row = The row, as in maze[x][y]: { $order }
    .col = The column, as in maze[y][x]: { $order }
order_ask_first = What is the first number of each move?
    .row = The row: { $order }
    .col = The column: { $order }

## The choice of layers

show_numbers = Numbers
    .tip = What the number in each cell means
show_no_numbers = None
    .tip = No numbers
show_own_numbers =
    .distance = Distance
    .depth = Depth
    .cost = Cost
    .tick = Tick
    .either = { $first } or { $second }
    .tip = How far each cell is from the start, along the path that the search took
show_visit_order = Visit order
    .tip = The tick at which each cell is first visited
show_estimate = Estimate h
    .tip = The estimated cost from each cell to the goal
show_sum = Sum f = g + h
    .tip = The cost so far, g, plus the estimate, h
show_visited = Visited
    .tip = A mark on every visited cell
show_route = Route
    .tip = The route, or the path to the current cell
show_frontier = Frontier
    .tip = An outline on the cells that are waiting
show_parents = Parents
    .tip = A line from each cell to the cell that it was reached from

## The table of results, and the chart

results_title = Result
# While the timeline is at an earlier tick.
results_ahead = Final result
results_steps = Steps
results_cost = Cost
results_routes = Routes
results_visited = Visits
results_largest = Largest { $frontier }
results_figure = { $figure }, { $search }: { $shown }
results_gave_up = gave up
results_not_found = not found
results_none = none
chart_title = Cells stored at each tick
chart_plot = Chart
    .tip = Click or drag to go to a tick
chart_axis = tick
chart_line = { $search } { $frontier }
chart_blank =
    .memory = Not enough memory to draw this
    .searching = Searching…
    .recording = Recording…
    .unasked = Click here, or play, to draw this

## The timeline

timeline = Timeline
    .tip = Drag to any tick. Each tick is one visit.
    .end = { $search } ends at tick { GROUPED($tick) }.
timeline_play = Play
timeline_pause = Pause
timeline_by_line = By line
timeline_jump = Jump to…
    .name = Jump to
timeline_leave = Leave
    .name = Leave the presentation
    .tip = Show the tools again (Esc)
timeline_abridged = Only the first { GROUPED($visits) } visits play. Then it skips to the end.
timeline_failed = The timeline cannot be played
speed = Speed: { $speed }
    .tip = Choose how fast the searches play
speed_cells = { GROUPED($speed) } { $speed ->
        [one] cell
       *[other] cells
    }/s
    .tip = The whole search in { GROUPED($seconds) } s
speed_lines = { GROUPED($speed) } { $speed ->
        [one] line
       *[other] lines
    }/s
    .tip = Each line shows for { $seconds } s
speed_automatic = Automatic
    .tip = The whole search in about five seconds
speed_reading = Reading speed
    .tip = Slow enough to read each line

## The panes

pane_left_maze = Left maze
pane_right_maze = Right maze
pane_picker =
    .left = Left search
    .right = Right search
    .tip = Click to choose another search.
pane_current_line = Current line: { $line }
pane_entry = { $cell } in the { $frontier }, place { $place }
    .tip = { $cell }. Click to find it in the maze.
pane_busy =
    .solving = Solving… { $percent }%
    .recording = Recording… { $percent }%
    .analysing = Analysing… { $percent }%
pane_analysis = Analysis
    .rules = no diagonal moves, and terrain is ignored
    .only_route = the only route
    .longer_routes = there are also longer routes
    .several_routes = several routes are this short
pane_answer = Your answer
    .awaited = paste it into the side panel
    .right = Right
    .wrong = Wrong
    .mistake = the first mistake is outlined
pane_solution = Solution
    .awaited = shown after you give your answer
    .costs = numbers are costs
    .distances = numbers are distances
    .shortest = any shortest route is right
    .cheapest = any cheapest route is right
    .any = any route is right
    .first = only this route is right

## First steps

tour_stop =
    .draw = Click or drag on the maze to draw walls. The searches update immediately.
    .play = Press Play, or Space, to watch the searches visit one cell after another.
    .choose = Click the name of a search to choose another. Point at it to read what it does.
tour_place = { $place } of { $count }
tour_next = Next
    .last = Done
    .name = Next tip
    .tip = Continue
tour_end = No more tips
    .tip = Help > First Steps shows them again

## Practice

practice_hint = Hint
    .tip = Show where to look (H)
practice_skip = Skip
    .tip = Show the next cell (S or PageDown)
practice_give_up = Give up
    .tip = Stop here, and see BFS and DFS (S)
practice_again = Again
    .tip = Begin this round again (R)
practice_another = Another maze
    .tip = Continue in a new maze of the same size (G)
    .failed = Cannot make another maze
practice_list = Show the { $frontier }
    .tip = List the waiting cells in their order
practice_leave = Leave
    .name = Leave the practice
    .tip = Show the results again (Esc)
practice_to_walk = Walk it yourself
practice_to_predict = Predict a search
practice_refused = Cannot practise on this maze
    .cause = It has no { $end }.
quiz_ask = Click the cell that { $search } visits next.
    .order = It tries { $moves }.
    .wall = It keeps its right hand on the wall.
quiz_right = Yes, { $cell }.
quiz_wrong = No.
quiz_skipped = It was { $cell }.
quiz_next = Which cell is next?
quiz_last = That was the last visit.
quiz_empty = This search has no more visits to ask about.
quiz_score = Score: { GROUPED($right) } of { GROUPED($asked) }
walk_ask = Walk to the goal with the arrow keys, or click a cell in the same row or column.
walk_blocked = You cannot go there. Move up, right, down or left.
walk_moves = Moves: { GROUPED($moves) }
walk_pane = You
    .numbers = numbers are your visit order
    .numbers_short = visit order
    .unfinished = not at the goal
walk_result =
    .no_route = There is no route.
    .has_route = There is a route.
    .shortest = You found a shortest route.
    .longer = Your route is { GROUPED($more) } { $more ->
        [one] step
       *[other] steps
    } longer than the shortest.
    .visits = Cells visited: you { GROUPED($yours) }, BFS { GROUPED($bfs) }, DFS { GROUPED($dfs) }.
# Why a cell is not visited next. $cell is the student's guess, and $letter is f, g or h.
mistake =
    .wall = { $cell } is a wall.
    .marked = { $cell } is marked: it is on the current path.
    .visited = { $cell } is already visited.
    .not_this = Not { $cell }.
    .not_waiting = { $cell } is not in the { $frontier } yet. A cell must wait there before its visit.
    .outranked = { $cell } has { $letter } = { $own }. Another cell is waiting with { $letter } = { $least }.
    .tied_oldest = { $cell } has the least { $letter }, { $least }, but so does a cell that was added earlier.
    .tied_newest = { $cell } has the least { $letter }, { $least }, but so does a cell that was added later. The newest goes first.
    .buried = { $cell } is in the stack, but another cell was pushed later.
    .later_move = From { $from }, another move comes before { $direction }. The order is { $moves }.
    .tried_before = The move from { $from } to { $cell } was already tried.
    .added_earlier = { $first } was added to the { $frontier } before { $later }, so its neighbours come first.
    .added_later = { $first } was added to the { $frontier } after { $later }, so its neighbours come first.
    .other_side = { $cell } must wait: it is the turn of the other side.
    .out_of_reach = No cell in the { $frontier } has a move to { $cell }.
    .at_limit = { $top } is at the depth limit, so the search backtracks.
    .route_ends = A route ends at { $top }, so the search backtracks.
    .not_beside = The search continues from { $from }, which has no move to { $cell }.
    .backtracks = The search backtracks to { $from }, which has no move to { $cell }.
clue =
    .least_oldest = The least { $letter } in the frontier is { $least }. In a tie, the oldest goes first.
    .least_newest = The least { $letter } in the frontier is { $least }. In a tie, the newest goes first.
    .top = Take the top of the stack. Skip it if it is already visited.
    .beside = From { $from }, try { $moves }.
    .walker_at = It is at { $from }.
    .hand = It walks to a wall. Then it tries its own right, ahead, left and back.
    .deepens = Every path up to the depth limit was tried, so the search begins again.
    .origin = The next cell is one where the search begins.
    .with_diagonals = { $straight }, then diagonals

## Errors from the operating system

io_error =
    .not_found = there is no such file or folder
    .no_permission = you do not have permission
    .disk_full = the disk is full
    .read_only_disk = the disk is read-only
    .is_folder = it is a folder, not a file
    .not_folder = a part of the path is not a folder
    .exists = the file exists
    .bad_name = the name is too long, or has a character that is not allowed
    .too_large = the file is too large for the disk

## Files that cannot be written

save_refused =
    .no_folder = the folder does not exist
    .read_only = the file is read-only
    .link_loop = the name is a loop of symbolic links

## Formats that a maze is written in

write_format =
    .ron = Mazewright RON
    .text = Text grid
    .contest = Contest input
    .matrix = Contest input, 0/1 matrix
    .a_to_b = Contest input, A to B
    .stars = Contest input, * walls
    .map = Moving AI map
    .png = PNG, one pixel a cell
# $parts is a list of the attributes.
format_drops = This format drops { $parts }.
    .title = the title
    .notes = the notes
    .setup = the setup
    .costs = the costs
    .start = the start
    .goal = the goal
    .later_starts = every start but the first
    .later_goals = every goal but the first
    .wall_digit = any sign that 1 is the wall
    .base = any sign that the ends count from 0

## Faults in a RON file

ron_fault_at = line { $line }, column { $column }: { $cause }
ron_fault_in_setup = line { $line } of the setup: { $cause }
ron_newer_version = the file has format version { $found }, and this Mazewright reads version { $known }: a newer Mazewright may open it
# $detail comes from a library, and may be in English.
ron_fault =
    .cut_short = the file ends in the middle of the maze
    .open_quote = a closing quote is missing, or the file is cut short
    .comma = a comma is missing
    .symbol = expected "{ $symbol }" here
    .string = expected text in double quotes here
    .integer = expected a whole number here
    .boolean = expected true or false here
    .trailing = there is more text after the last bracket
    .missing_field = the field "{ $field }" is missing
    .repeated_field = the field "{ $field }" is given twice
    .unknown_name = "{ $found }" is not known here: choose from { $known }
    .other = { $detail }

## Links

link_damaged = the link is damaged or cut short. Ask for it again, and copy all of it
link_too_large = a link can contain at most { $megabytes } MB, and this is more. Send a saved file instead
link_making = Making the link
link_copied = Copied a link to this maze
    .to_paste = Copied a link to this maze. Others can paste it into Mazewright
link_failed = Cannot copy a link
    .too_large = this maze is too large for a link. Send a saved file instead.

## Opening

# What is opened, where it has no file name. It is the $name of other messages.
opening_source =
    .link = the link
    .text = the pasted text
    .picture = the pasted picture
opening_one = Opening { $name }
opening_several = Opening { $count } mazes
opening_not_needed = { $name } is open already
opening_failed = Cannot open { $name }
    .empty_folder = the folder contains no .ron file.
opening_several_failed = Cannot open { $count } files
opening_cause = “{ $name }”: { $cause }
opening_too_many = Cannot open { $count } mazes
    .cause = at most { $most } can be open at once.

## Unsaved work

unsaved_question = Save your changes?
    .text = “{ $name }” has changes that are not saved.
unsaved_save = Save
    .tip = Save the maze, then continue
unsaved_discard = Discard
    .tip = Continue, and lose the changes

## Writing an export

exporting_title = Export
exporting_file_kind = Picture
exporting_now = Writing { $name }
# $loss is one or more whole sentences.
exporting_done = Exported { $name }
    .with_loss = Exported { $name }. { $loss }
exporting_failed = Cannot write { $name }

## What dialogs share

dialog_cancel_tip = Close this and change nothing (Esc)
dialog_close_tip = Close this (Esc)
dialog_ok = OK
    .tip = Close this message
dialog_more_options = More options
dialog_export = Export…
    .tip = Choose where to save the file
dialog_page_of = Page { GROUPED($page) } of { GROUPED($count) }

## Waiting for work

# $task is such as "Saving maze.ron".
waiting_title = { $task }…
waiting_to_close = The window will close when this is done.
waiting_close_now = Close now
    .tip = Stop this work, and close the window
waiting_failed = The work has stopped
    .cause = { $task }: a bug in Mazewright stopped this. The maze has not changed.

## Choosing a file

picker_in_system_dialog = Choose the file, or cancel, in the dialog that has opened.
picker_type_instead = Type a path instead
    .tip = Use this if no dialog has appeared
picker_typing = Type a path, or pick from the folder below.
picker_path = Path
    .tip = The path of the file
picker_confirm =
    .open = Open
    .save = Save
    .tip = Use this path
picker_downloads = The file goes to your browser's downloads.
picker_name = Name
    .tip = The name of the file
picker_download = Download
    .tip = Use this name
picker_exists = Replace { $name }?
    .text = There is a file at { $path } already.
picker_replace = Replace
    .tip = Overwrite that file

## The gallery

gallery_title = Open a maze
gallery_recent = Recent
gallery_examples = Examples
gallery_large_file = A large file
gallery_open = Open { $title }
gallery_browse = Open a file…
gallery_hint = You can also drop a file on the window, or paste a maze.

## Restoring unsaved work

restore_title = Restore unsaved work?
restore_reason = Mazewright closed without saving this maze.
restore_edited =
    .just_now = It was last edited less than a minute ago.
    .minutes = It was last edited { $count } { $count ->
        [one] minute
       *[other] minutes
    } ago.
    .hours = It was last edited { $count } { $count ->
        [one] hour
       *[other] hours
    } ago.
    .days = It was last edited { GROUPED($count) } { $count ->
        [one] day
       *[other] days
    } ago.
restore_others = { $count ->
        [one] There is one more copy.
       *[other] There are { $count } more copies.
    }
restore_one = Restore
    .tip = Open this copy, as unsaved work
restore_later = Later
    .tip = Keep the copy, and ask again when Mazewright next starts (Esc)
restore_discard = Discard
    .tip = Delete this copy. You cannot undo this
restore_all = Restore all
    .tip = Open every copy, each in a tab
restore_now = Restoring
restore_failed = Cannot restore the copy

## The size of a maze

size_rows = Rows
    .tip = The height in cells, including walls
    .tip_in_shape = The height in cells, including walls. The width depends on the shape.
size_columns = Columns
    .tip = The width in cells, including walls
new_maze_title = New maze
new_maze_create = Create
    .tip = Make an empty maze with a start and a goal
new_maze_making = Making the maze
resize_title = Resize the maze
resize_anchor = Where the maze stays
    .top_left = Keep the maze at the top left
    .top = Keep the maze at the top centre
    .top_right = Keep the maze at the top right
    .left = Keep the maze at the middle left
    .centre = Keep the maze at the centre
    .right = Keep the maze at the middle right
    .bottom_left = Keep the maze at the bottom left
    .bottom = Keep the maze at the bottom centre
    .bottom_right = Keep the maze at the bottom right
resize_hint = New cells are floor. Cells that no longer fit are removed.
resize_cuts =
    .start = A start would be cut off.
    .goal = A goal would be cut off.
resize_confirm = Resize
    .tip = Change the size. You can undo this

## Title and notes

notes_dialog = Title and notes
notes_dialog_title = Title
    .tip = The name on pictures and in the gallery
notes_dialog_notes = Notes
    .tip = What this maze shows, or anything else
notes_dialog_apply = Apply
    .tip = Keep the title and notes. You can undo this

## Going to a cell

go_to_title = Go to cell
go_to_cell = Cell
    .tip = Two numbers
go_to_range = Cells go from { $first } to { $last }.
go_to_confirm = Go
    .tip = Put the cell cursor there
go_to_visit = Go to when it is visited
    .tip = Also move the timeline to when it is visited

## The list of shortcuts

shortcuts_title = Shortcuts
shortcuts_pointer = Pointer
shortcuts_cursor = Cell cursor

## Kinds of generated maze

kind_backtracker = Backtracker
    .tip = Long winding corridors and few dead ends
kind_prim = Prim
    .tip = Many short dead ends around a direct route
kind_kruskal = Kruskal
    .tip = Short branches, spread evenly
kind_wilson = Wilson
    .tip = Every maze without loops is equally likely
kind_division = Division
    .tip = Long straight walls, and rooms inside rooms
kind_noise = Noise
    .tip = Walls placed at random
kind_caves = Caves
    .tip = Round caves joined by tunnels
generate_level =
    .easy = Easy
    .medium = Medium
    .hard = Hard
generate_ends_at =
    .border = Gaps in the border
    .farthest = Farthest cells
# How the title that a generator writes is shown.
generate_maze_title = { $kind }, seed { $seed }
generate_harder_than = harder than { $percent }% of mazes of this size
generate_error =
    .one_cell = one cell cannot be both a start and a goal: the smallest size is 1x2
    .figure_too_small = the shape is not clear at this size: give it more rows and columns
    .no_rooms = the shape is too thin for a maze: make it larger or thicker
    .no_route = no route is drawn: draw one unbroken line or corridor from S to T first
    .kind = { $kind } cannot fill a shape: choose a kind that has corridors
stencil_error =
    .picture = the picture cannot be read: { $cause }
    .nothing_dark = the picture has no dark part
    .no_word = type a word to fill
    .long_word = the word is too long: the limit is { $most } characters
    .no_font = no installed font has "{ $characters }": install one that does, or use a picture of the word

## The Generate dialog

generate_title = Generate a maze
generate_in_selection = Fill only the selection
    .tip = Keep the rest of the maze, and join the new part to it
generate_shape = Shape
    .tip = What the maze fills
generate_in_rectangle = Rectangle
    .tip = Fill all the rows and columns.
generate_in_word = A word
    .tip = Fill the letters of a word, and join them.
    .field = Word
    .hint = Type a word
generate_in_picture = A picture
    .tip = Fill the dark part of a picture.
    .file = File
    .choose = Choose…
    .picker = Choose a picture
generate_in_floor = The floor I drew
    .tip = Fill the floor of the open maze, or the inside of an outline in it.
generate_around_route = Around my route
    .tip = The line or corridor that you drew from S to T becomes the only route. It may move by one cell.
generate_difficulty = Difficulty
    .any = Any
    .any_tip = Use the maze of this seed, easy or hard
    .level_tip = Make many mazes, and use the best match
    .caption = Difficulty { $score }, { $comparison }
generate_seed = Seed
    .tip = The same seed always gives the same maze
generate_next_seed = Another
    .name = Another seed
    .tip = Try the next seed
generate_more_tip = The kind, the start and goal, and loops
generate_every_kind = Try every kind
    .tip = Look for this difficulty in five kinds of maze, not only in one
generate_kind = Kind
    .tip = How the maze is made
generate_ends = Ends
    .tip = Where the start and the goal are placed
generate_loops = Loops, %
    .name = Loops
    .tip = The percentage of dead ends that are opened to make loops. With none, BFS and DFS find the same route.
generate_confirm = Use this maze
    .tip = Replace what is there with it. You can undo this
generate_working = Generating
generate_failed = Cannot generate that maze

## The dialog that exports the maze

maze_export_title = Export the maze
maze_export_format_tip = A .{ $extension } file
maze_export_sample = A small maze in this format
maze_export_keeps_all = This format keeps everything in your maze.
maze_export_copy = Copy
    .tip = Put the text on the clipboard

## The dialog that exports pictures, slides, worksheets and exams

export_as_picture = Picture
    .tip = In colour, as the window shows it
    .title = Export a picture
export_as_slides = Slides
    .tip = A 16:9 PDF with a page for each tick
    .title = Export slides
export_as_worksheet = Worksheet
    .tip = Black on white with thin walls: the puzzle and its answer key
    .title = Export a worksheet
export_as_exam = Exam
    .tip = A PDF on which students run a search by hand, and its answer key
    .title = Export an exam
export_form_format =
    .png = Pixels, for slides and chat
    .svg = Shapes, for the web and for drawing programs
    .pdf = Pages, for printing
    .gif = An animation of the searches
export_form_shows = Shows
    .tip = What is in the picture
    .one_tip = One search
    .both = Both searches
    .both_tip = Side by side
    .difference = Their difference
    .difference_tip = Both searches on one maze
    .maze = The maze alone
    .maze_tip = No search
    .analysis = The analysis
    .analysis_tip = As the window shows it
    .check = The check
    .check_tip = Your answer beside the correct one
export_form_automatic = Automatic
export_form_cell = Cell size
    .tip = The width of one cell
    .pixels = { $count } pixels
    .automatic_tip = Large enough to read, if the maze is not too large
export_form_tick = At tick
    .in_animation = Up to tick
    .name = Tick
    .tip = The searches end at tick { GROUPED($end) }
export_form_ticks =
    .first = From tick
    .first_name = First tick
    .last = To tick
    .last_name = Last tick
    .tip = Each tick gets a slide. The searches end at tick { GROUPED($end) }
export_form_speed = Speed
    .tip = How fast the animation plays
    .cells = { GROUPED($count) } { $count ->
        [one] cell
       *[other] cells
    }/s
    .cells_tip = It plays for { $seconds } s
    .automatic_tip = It plays for up to nine seconds
export_form_list = Queue or stack
    .tip = The waiting cells, in the order in which they will leave
export_form_code = Pseudocode
    .tip = The code of each search, with the current line marked
export_form_sentence = Sentence
    .tip = What has just happened, in words
export_form_thin = Thin walls
    .tip = Draw even rows and columns narrow
export_form_dark = Dark
    .tip = For dark slides
export_form_bare = Only the maze
    .tip = No text and no page, to put in your own document
export_form_more_tip = The lines and the instruction
export_form_page = Preview page
    .name = Page to preview
    .tip = Drag it to turn the pages
export_form_dimensions = { $width } × { $height } pixels
exam_form_search = Search
    .name = Search to trace
    .tip = What the student runs by hand
    .choice_tip = As it is set in the window
exam_form_table = Table
    .tip = How much of the search the student must write down
    .whole = The whole trace
    .whole_tip = The empty table has a few extra rows
    .steps = Steps 0 to { $last }
    .steps_tip = The table has only these rows
exam_form_numbers = Numbers in the key
    .tip = What the answer key writes in each cell
    .own_tip = The search's own number for a cell
    .order = Visit order
    .order_tip = When each cell is first visited
exam_form_question = Your question, if not the usual one
    .name = Question
    .tip = It is printed at the top of the sheet

## The settings of printed pages

print_form_paper = Paper
    .tip = The size of a page
    .sides = { $width } × { $height }
    .other = Another size
    .other_tip = Any width and height
print_form_width = Width
    .tip = The width of a page
print_form_height = Height
    .tip = The height of a page
print_form_millimetres = { $name }, mm
print_form_puzzle = Puzzle
    .and_key = Puzzle and key
print_form_sheet = Sheet
    .and_key = Sheet and key
print_form_key = Key
print_form_pages =
    .both_tip = The pages for students, then the answer key
    .task_tip = Only the pages for students
    .key_tip = Only the answer key
print_form_line = Line width
    .tip = How thick the walls are
    .automatic_tip = Thicker lines for wider corridors
    .fixed_tip = Thinner only if it would block a corridor
print_form_instruction = Instruction
    .tip = The words under the heading of each puzzle
    .usual = The usual one
    .usual_tip = It asks for a route from S to T
    .own = My own, or none
    .own_tip = Type it below, or leave it empty
    .field = My instruction
    .hint = No instruction
print_form_details = Kinds and seeds
    .tip = Print the kind and seed of a generated maze. A booklet also prints each difficulty

## The Booklet dialog

booklet_form = Export a booklet
booklet_form_title = Title
    .tip = The name of the booklet, at the top of each page
    .hint = Title, or none
booklet_form_open_maze = Include the open maze
    .tip = Put the maze that you are editing into the booklet
booklet_form_files = Mazes from files
    .add = Add files…
    .add_name = Add files
    .add_tip = Put saved mazes into the booklet
    .picker = Add mazes
    .remove = Remove
    .remove_name = Remove { $name }
    .remove_tip = Remove this file from the booklet
    .failed = the file { $name }: { $cause }
booklet_form_generated = Generated mazes
    .tip = How many new mazes to make, each with the next seed
    .more = More about the generated mazes
    .more_tip = Their size, kind and seed
    .bad_size = the generated mazes need another size
booklet_form_growth = Each next maze
    .tip = How the puzzles grow
    .none = The same size
    .cells = { $cells } cells larger
    .choice_tip = Larger mazes are harder
    .last = The last has { $size }.
booklet_form_per_page = Mazes per page
    .tip = A maze that would be too small to read gets its own page
booklet_form_more = More about the pages
    .tip = The instruction, the lines, the margin, and which pages to print
booklet_form_margin = Inner margin
    .tip = More space for the binding: on the left of odd pages, and the right of even pages
booklet_form_cover = Title page
    .tip = Begin with a page for the title
booklet_form_numbers = Page numbers
    .tip = At the bottom of each page
booklet_form_order = Keep my order
    .tip = The open maze, the files, then the new mazes. Otherwise the easiest comes first.
booklet_form_turn =
    .previous = Previous
    .next = Next
    .tip = Turn the page
booklet_form_export = Export { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }…

## The guide to the searches

guide_title = How the searches work
guide_search = Search
    .name = Search to read about
    .tip = Read about another search
guide_heading =
    .method = What it does
    .guarantee = What it guarantees
    .cost = Time and memory
    .terms = Words
guide_in_tip =
    .guarantee = Guarantee: { $guarantee }
    .cost = Time and memory: { $cost }
guide_example = Open “{ $title }”
    .tip = See it on an example
guide_guarantee =
    .fewest_steps = A route with the fewest steps. It ignores costs.
    .some_route = A route, if there is one. It may be much longer than the shortest.
guide_bfs =
    .method = It visits every cell 1 step away, then every cell 2 steps away, and so on. A queue keeps that order.
    .cost = Each cell is visited at most once. The queue contains about one layer of cells.
guide_bfs_early =
    .method = It is BFS, but it tests for the goal when a cell joins the queue, not when it leaves.
    .cost = It visits about one layer of cells fewer than BFS.
guide_two_way =
    .method = One BFS begins at the start, and one at the goal. They take turns, one layer at a time, until they meet.
    .cost = On open floor, about half the visits of BFS. In narrow corridors it may save nothing.
guide_dfs =
    .method = It always takes the first move that leads to a new cell. At a dead end it goes back to the last junction.
    .cost = Each cell is visited at most once. The stack contains the whole path, so a recursive program can overflow its stack.
guide_dfs_stack =
    .method = It pushes all unvisited neighbours, and visits a cell when it is popped. So the last move is tried first.
    .cost = Each cell is visited at most once, but it may be pushed several times.
guide_dfs_push =
    .method = It is BFS with a stack instead of the queue: a cell is visited when it is pushed. Recursive DFS has a different order.
    .cost = Each cell is visited, and pushed, at most once.
guide_backtrack =
    .method = It is DFS that removes a cell's mark when it leaves the cell, so another path may use that cell.
    .guarantee = Every route, and so also one with the fewest steps.
    .cost = It tries every path. Each loop in the maze can double the time, or worse.
guide_deepening =
    .method = It backtracks with a depth limit of 0, then 1, then 2, until a path reaches the goal.
    .cost = It stores only one path, but in each round it tries every path up to the limit. Loops make it very slow.
guide_dijkstra =
    .method = It always visits the waiting cell with the lowest cost so far, g.
    .guarantee = A route with the lowest cost.
    .cost = Each cell is visited at most once. It spreads in all directions, and needs a priority queue.
guide_astar =
    .method = It always visits the waiting cell with the lowest f: the cost so far, g, plus an estimate of the remaining cost, h.
    .guarantee = A route with the lowest cost, if h is never too high.
    .cost = A better estimate means fewer visits. With h = 0 it does the same work as Dijkstra.
guide_greedy =
    .method = It always visits the waiting cell that seems nearest to the goal: the one with the lowest h.
    .cost = Very few visits on open floor. A wall in the way can make it visit every cell.
guide_wall =
    .method = It walks with its right hand on the wall, and marks nothing.
    .guarantee = Nothing. It finds the goal only if the wall that it follows leads there.
    .cost = Almost no memory. It walks into each dead end on its way, and out again.
guide_term =
    .tick = A tick is one visit. At tick 12, each search has made 12 visits.
    .frontier = The frontier is the cells that have been found and are still waiting.
    .queue = In a queue, the cell that has waited longest leaves first.
    .stack = In a stack, the newest cell leaves first. In a recursive search, the stack is the current path.
    .g = g is the cost so far, from the start to this cell.
    .h = h is an estimate of the cost from this cell to the goal. It ignores walls.
    .f = f is g + h: an estimate of the cost of a whole route through this cell.

## The searches

# A search's name in a heading. `.short` is its name where room is short.
search_bfs = Breadth-first
    .short = BFS
    .summary = Nearest cells first. Finds the fewest steps
search_bfs_early = BFS, early stop
    .short = Early BFS
    .summary = Stops when the goal joins the queue. Finds the fewest steps
search_two_way = Two-way BFS
    .short = Two-way
    .summary = From both ends until they meet. Finds the fewest steps
search_dfs = Depth-first
    .short = DFS
    .summary = Recursion, as deep as it can go. Finds some route
search_dfs_stack = DFS, visit on pop
    .short = Pop DFS
    .summary = A stack, where a cell may wait twice. Finds some route
search_dfs_push = DFS, visit on push
    .short = Push DFS
    .summary = Like BFS, but with a stack. Finds some route
search_backtrack = Backtracking
    .short = Backtrack
    .summary = Unmarks cells when it goes back. Finds every route, slowly
search_deepening = Iterative deepening
    .short = Deepening
    .summary = Backtracks to depth 0, 1, 2… Finds the fewest steps
search_dijkstra = Dijkstra
    .short = Dijkstra
    .summary = Cheapest cells first. Finds the least cost
search_astar = A*
    .short = A*
    .summary = Dijkstra, guided toward the goal. Finds the least cost
search_greedy = Greedy best-first
    .short = Greedy
    .summary = Cells nearest to the goal first. Finds some route
search_wall = Wall follower
    .short = Follower
    .summary = Keeps its right hand on the wall. May miss the route
search_listed = Your program
    .short = Yours
    .summary = The cells that your own code visited
search_family =
    .queue = With a queue
    .stack = With a stack
    .priorities = With priorities
    .no_memory = With no memory
# What a search's number for a cell is, as a noun in a sentence.
search_number =
    .distance = distance
    .depth = depth
    .cost = cost
    .tick = tick
# Where a search's cells wait, as a noun in a sentence.
search_frontier =
    .queue = queue
    .stack = stack
    .priorities = frontier
estimate_manhattan = Manhattan
    .summary = Rows plus columns
estimate_octile = Octile
    .summary = Diagonal steps first, then straight steps
estimate_euclidean = Euclidean
    .summary = In a straight line

## Pseudocode

# Keep each line as short as the longest English one. Names such as g, h and dfs stay as they are.
code_visit_and_queue_start = visit start; queue = [start]
code_visit_and_stack_start = visit start; stack = [start]
code_visit_and_queue_both_ends = visit and queue start and goal
code_stack_is_start = stack = [start]
code_frontier_is_start = frontier = [start]
code_while_queue_has_cells = while the queue has cells:
code_while_stack_has_cells = while the stack has cells:
code_while_frontier_has_cells = while the frontier has cells:
code_for_each_layer_in_turn = each side in turn, for one layer:
code_take_from_front = cell = take from the front
code_pop_the_top = cell = pop the top
code_take_least_g = cell = take the least g
code_take_least_h = cell = take the least h
code_take_least_g_plus_h = cell = take the least g + h
code_if_visited_drop = if cell is visited: drop it
code_visit_cell = visit cell
code_mark_cell = mark cell
code_if_goal_stop = if cell is the goal: stop
code_if_it_is_goal_stop = if it is the goal: stop
code_if_goal_save_route = if it is the goal: save route
code_for_each_neighbour = for each neighbour:
code_else_for_each_neighbour = else for each neighbour:
code_if_sides_meet_stop = if the two sides meet: stop
code_if_wall_or_visited_skip = if wall or visited: skip
code_if_wall_or_marked_skip = if wall or marked: skip
code_if_wall_skip = if it is a wall: skip
code_visit_and_add_at_back = visit it; add it at the back
code_visit_and_push = visit it; push it
code_push_it = push it
code_add_or_lower_g = add it, or lower its g
code_add_if_new = add it, if it is new
code_dfs_start = dfs(start), where dfs(cell) is:
code_dfs_neighbour = dfs(neighbour)
code_go_back = go back from cell
code_try_start = try(start), where try(cell) is:
code_try_neighbour = try(neighbour)
code_unmark_and_go_back = unmark cell; go back
code_keep_shortest_route = keep the shortest route
code_for_each_limit = for limit = 0, 1, 2, ...:
code_if_depth_below_limit = if depth < limit:
code_if_limit_not_reached_stop = if no path was that long: stop
code_begin_and_find_wall = begin at start; find a wall
code_until_one_lap_is_done = until one lap is done:
code_for_right_ahead_left_back = for right, ahead, left, back:
code_step_there = step there, and continue
code_no_goal_along_wall = no goal is along this wall
code_nothing_left = nothing is left to try
code_one_side_has_nothing_left = one side has nothing to try
code_for_each_printed_cell = for each cell that it printed:
code_printed_no_more = it printed no more

## How a search ended

outcome_route = { $steps } { $steps ->
        [one] step
       *[other] steps
    }
outcome_no_route = No route
outcome_none_found = No route found
outcome_gave_up = Gave up
outcome_missing = No { $end }
# A few words that follow the outcome.
outcome_least_cost = least cost
outcome_shortest = shortest
outcome_fewest_steps = fewest steps
outcome_as_short = as short as the shortest
outcome_as_few_steps = as few steps as possible
outcome_longer = { $extra } longer than the shortest
outcome_more_steps = { $extra } more than the fewest steps
outcome_missed = missed a route of { $steps } { $steps ->
        [one] step
       *[other] steps
    }
outcome_nothing_to_find = there is no route
outcome_too_many_visits = gave up after { $visits } visits

## What a search cannot accept

search_end_outside = the { $end } at row { $row }, col { $col } is outside the maze, which is { $size }, counted from 0
search_end_on_wall = the { $end } at row { $row }, col { $col } (counted from 0) is on a wall
search_bad_weight = a weight is a number from 0 to 100 with at most three decimals, such as 1.5
search_bad_order = a move order is the letters U, R, D and L, once each, such as RLDU
search_order_letters = use each of the letters U, R, D and L once
search_order_lists = paste just two lists such as dx and dy, or one list of four pairs
search_order_diagonals = give only the four straight moves; diagonals are always tried after them
search_order_moves = these offsets do not go up, right, down and left, once each

## The words around a maze

picture_side =
    .left = Left
    .right = Right
picture_search_with_order = { $search }, { $order }
# A search's short name, and what is said of it.
picture_of_search = { $name }: { $text }
picture_move_order = Move order: { $moves }
    .short = Order { $order }
picture_difference = Difference
    .subtitle = both searches on one maze
    .only = { $name } only
    .both = Both
picture_visited = { GROUPED($count) } visited
picture_waiting = { GROUPED($count) } in the { $frontier }
picture_with_cost = { $outcome }, cost { $cost }
picture_routes = { $outcome }, best of { GROUPED($routes) }
picture_rooms = { GROUPED($rooms) } { $rooms ->
        [one] room
       *[other] rooms
    }
picture_colours = colour shows { $number }
    .visit_order = colour shows the visit order
# `$numbers` is one of `picture_numbers_are`, which is shown alone where room is short.
picture_numbers = numbers are { $numbers }
    .waiting = numbers are { $numbers }; waiting cells show { $letter }
    .waiting_short = { $numbers }; waiting: { $letter }
picture_numbers_are =
    .distances = distances
    .depths = depths
    .costs = costs
    .ticks = ticks
    .visit_order = the visit order
    .estimate = the estimate h
# The label of the cells that wait. `.named` follows a search's short name.
picture_queue = Queue, front first
    .named = { $name }: queue, front first
picture_stack = Stack, top first
    .named = { $name }: stack, top first
picture_frontier = Frontier, least { $letter } first
    .named = { $name }: frontier, least { $letter } first
picture_only_visits = Only its visits are known
    .named = { $name }: only its visits are known
picture_no_frontier = No queue and no stack
    .named = { $name }: no queue and no stack
picture_more = +{ GROUPED($count) } more
picture_empty = empty

## Coordinates

coordinates_row = row
coordinates_col = col
coordinates_name = { $axes } from { $base }
    .x_down = x down, y across from { $base }
coordinates_cell = row { $row }, col { $col }

## Narration

# `$cell` is a place such as (2, 3), `$end` is the start or the goal, and `$way` is a direction below.
narration_way =
    .up = Up
    .right = Right
    .down = Down
    .left = Left
    .up_right = Up-right
    .down_right = Down-right
    .down_left = Down-left
    .up_left = Up-left
narration_gave_up = Gave up after { GROUPED($visits) } visits.
narration_no_origin = There is no { $end } to search from: place one with its tool.
narration_not_begun = Nothing is visited yet.
narration_abridged = Ended after { GROUPED($visits) } visits. The timeline shows the first { GROUPED($kept) }.
# What a search knows of a cell: its number, and when it is visited.
narration_cell = { $cell }: { $facts }
    .with_number = { $cell }: { $number }, { $facts }
    .cost_and_estimate = cost { $cost }, h { $h }
    .visited_at = visited at tick { GROUPED($tick) }
    .unmarked = no longer marked
    .not_until = not visited until tick { GROUPED($tick) }
    .visited = visited
    .later = visited later
    .never = never visited
# One line of pseudocode. `$priority` is such as "f 7".
narration_visit_and_add = Visit { $cell }, and add it to the { $frontier }.
    .toward = { $way }: visit { $cell }, and add it to the { $frontier }.
narration_step = { $way }: step to { $cell }.
narration_mark = Mark { $cell }.
narration_visit = Visit { $cell }.
narration_add = Add { $cell } to the { $frontier }.
    .ranked = Add { $cell } to the { $frontier }, with { $priority }.
    .toward = { $way }: add { $cell } to the { $frontier }.
    .toward_ranked = { $way }: add { $cell } to the { $frontier }, with { $priority }.
narration_improve = { $way }: a cheaper way to { $cell }, which now has { $priority }.
narration_keep = { $way }: { $cell } is already waiting, with { $priority }.
narration_take = Take { $cell } from the { $frontier }.
    .ranked = Take { $cell } from the { $frontier }, with { $priority }.
narration_discard = { $cell } is visited already: drop it.
narration_begin = Begin at { $cell }.
narration_call = { $way }: go into { $cell }.
narration_go_back = Go back from { $cell }.
    .unmark = Unmark { $cell }, and go back.
narration_skip =
    .edge = { $way }: that is outside the maze.
    .wall = { $way }: { $cell } is a wall.
    .corner = { $way }: a corner blocks the move to { $cell }.
    .other_start = { $way }: { $cell } is another start.
    .marked = { $way }: { $cell } is marked.
    .visited = { $way }: { $cell } is visited already.
narration_not_goal = { $cell } is not the { $end }.
narration_goal = { $cell } is the { $end }.
    .route = { $cell } is the { $end }: that is route { GROUPED($route) }.
narration_meet = The two sides meet at { $from } and { $cell }.
narration_deepen = Begin again, with a limit of { GROUPED($limit) }.
narration_at_limit = { $cell } is at the limit of { GROUPED($limit) }: go no deeper.
# One tick, which is a visit and all that led to it.
narration_started = Started at { $cell }.
    .with_limit = Started at { $cell }, with a limit of { GROUPED($limit) }.
narration_entered = Entered { $cell }.
    .after_going_back = Went back { GROUPED($count) } { $count ->
            [one] cell
           *[other] cells
        }, then entered { $cell }.
    .goal = Entered { $cell }: it is the { $end }.
narration_visited = Visited { $cell }.
narration_stepped = Stepped to { $cell }.
narration_added = Added { $cell } to the { $frontier }, also next to { $from }.
    .after_one = Took { $from }, and added its neighbour { $cell }.
    .after_more = Took { GROUPED($count) } { $count ->
            [one] cell
           *[other] cells
        } with nothing new, then { $from }, and added { $cell }.
    .goal = Added { $cell } to the { $frontier }: it is the { $end }.
narration_took = Took { $cell } from the { $frontier }.
    .after_dropping = Dropped { GROUPED($count) } visited { $count ->
            [one] cell
           *[other] cells
        }, then took { $cell }.
    .goal = Took { $cell } from the { $frontier }: it is the { $end }.
    .goal_after_more = Took { GROUPED($count) } cells in turn; the last, { $cell }, is the { $end }.
# These follow `narration_took`.
narration_then =
    .nothing = Added nothing.
    .added = Added { $added } { $added ->
            [one] cell
           *[other] cells
        }.
    .improved = Made { $improved } { $improved ->
            [one] cell
           *[other] cells
        } cheaper.
    .both = Added { $added } and made { $improved } cheaper.
narration_end =
    .listed = That is all that it printed.
    .routes = Tried every way, and found { GROUPED($routes) } { $routes ->
            [one] route
           *[other] routes
        }.
    .lap = Made one lap.
    .lap_in_vain = Made one lap, and did not reach the { $end }.
    .one_side = One side has nothing left to try.
    .no_route = The { $frontier } is empty: walls block every way to the { $end }.
    .all_visited = The { $frontier } is empty: every reachable cell is visited.

## Exports

# The installed fonts that set what the built-in typeface lacks, the best first. Keep the ", ".
export_fonts = Microsoft YaHei, PingFang SC, Hiragino Sans GB, Noto Sans CJK SC, Noto Sans SC, Source Han Sans SC, WenQuanYi Micro Hei
export_untitled = Maze
export_key = Key

## Worksheets and booklets

print_task = Find the way from S to T.
    .costs = Find the cheapest way from S to T. A step costs 1, or the number in the cell that it enters.
    .costs_of_rooms = Find the cheapest way from S to T. Each room and each doorway costs 1, or the number in it.
    .no_corners = Diagonal steps are allowed, but not past a corner.
    .diagonals = Diagonal steps are allowed.
print_rooms = { GROUPED($rooms) } { $rooms ->
        [one] room
       *[other] rooms
    } ({ $outcome })
print_booklet = Mazes
print_puzzle = Maze { $number }
print_key = Key { $number }
print_difficulty = Difficulty { $figure }.
print_unsolvable = there is no route from S to T in { $count ->
        [one] maze
       *[other] mazes
    } { $numbers }
paper_trade = 6 × 9 in
paper_no_length = give a number and its unit, such as 10mm, 1.5cm, 0.5in or 2pt
paper_unknown = give a3, a4, a5, b5, letter or legal, or a width and a height with their unit, such as 6x9in or 297x210mm
paper_out_of_range = it must be from { $least } to { $most }

## Exams

exam_name = Name
exam_question = Run this search by hand. Fill in the table, and draw the route if it finds one.
    .first_steps = Run the first steps of this search by hand, and fill in the table.
exam_table_note = The table may have more rows than you need. If it has too few, use another sheet.
    .first_steps = If the search ends before the table does, leave the other rows empty.
exam_key_order = Move order { $order }
exam_column =
    .step = Step
    .cell = Cell
    .taken = Taken
    .added = Added
    .popped = Popped
    .pushed = Pushed
    .left = Exited
    .entered = Entered
    .queue = Queue after that, front first
    .stack = Stack after that, top first
    .frontier = Frontier after that, the next to leave first
exam_moves = Move order: { $moves }.
    .no_diagonals = There are no diagonal moves.
    .no_corners = Then { $moves }, if both cells beside the move are open.
    .diagonals = Then { $moves }, even between two walls.
exam_cells = Grey cells are walls. Write a cell as ({ $axes }), from { $base }.
# `$origin` and `$target` are the letters S and T.
exam_ends = The start is { $origin } and the goal is { $target }.
    .no_goal = The start is { $origin }. There is no goal.
    .cover_all = The start is { $origin } and the goal is { $target }, but do not stop there.
    .several = Take several starts or goals row by row, from the left.
exam_costs = g is the cost so far.
    .even = A move costs 1.
    .entered = A move costs the digit of the cell that it enters, or else 1.
    .left = A move costs the digit of the cell that it leaves, or else 1.
    .diagonal = A diagonal costs √2 times that.
    .ignored = The digits are costs, which this search ignores.
exam_estimate = h is the { $distance } to the nearest { $target } ({ $how }).
    .weighted = h is { $weight } times the { $distance } to the nearest { $target } ({ $how }).
exam_manhattan = Manhattan distance
    .how = rows plus columns
exam_octile = octile distance
    .how = the shortest way over empty floor, with diagonals
exam_euclidean = Euclidean distance
    .how = in a straight line
exam_two_sides = The side of { $origin } goes first. Write both queues as one, in the order in which their cells leave.
exam_steps = Step 0 adds the first cells. Each later step takes one.
    .recursion = Each step enters a cell or exits one. Step 0 enters the start.
    .priorities = Step 0 adds the start. Write each waiting cell with its { $priority }.
    .walking = Step 0 is the start. Each later step is one move.
exam_ties =
    .oldest = In a tie, take the cell that was added first.
    .newest = In a tie, take the cell that was added last.
    .lowered = A cell whose g is lowered counts as added again.
exam_wall = Repeat the first move of the order until a wall or an edge is beside you. Put your right hand on it. If there are several, choose the first in move order.

## Why no picture was made

export_too_large = at { $cell } pixels a cell the picture is too large: the limit is { $limit }; a cell size of { $largest } would work
    .at_any_size = at { $cell } pixels a cell the picture is too large: the limit is { $limit }; the automatic cell size would work
export_limit =
    .pixels = { GROUPED($pixels) } pixels
    .gif = { GROUPED($pixels) } pixels in a GIF, and { GROUPED($side) } on a side
    .marked_cells = { GROUPED($cells) } cells with marks in an SVG or a PDF
export_too_large_to_print = a maze of { $size } is too large to print: { $paper } paper has room for { $rows } rows by { $cols } columns; a picture for the screen can be any size
export_too_large_for_exam = a maze of { $size } is too large for an exam: a sheet has room for { $most } rows by { $most } columns
export_exam_of_one_search = an exam is about one search
export_exam_needs_end = an exam needs a { $end } to search from, and the maze has none
export_exam_paper = an exam needs portrait paper of A4 or Letter size, or larger
export_trace_too_long = the table would take more than { $most } pages: choose an earlier last step
export_no_ticks = the timeline ends at tick { $end }: the first tick cannot be later than that
export_too_many_slides = ticks { $first } to { $last } make { $count } slides, and the limit for this maze is { $most }: choose fewer ticks, such as { $first } to { $fitting }
export_needs_pdf = this makes { $pages } pages, and only a PDF can have more than one
export_nothing_to_animate = a GIF shows a search as it runs, so it needs a search and the screen style
export_past_the_timeline = the timeline of this search has only its first { GROUPED($visits) } visits, and its end
export_no_mazes = a booklet needs at least one maze
export_booklet_too_large = these mazes have { GROUPED($cells) } cells in all, and the limit for a booklet is { GROUPED($most) }: make several
export_not_written = the picture could not be written
export_not_made = the picture could not be made: { $cause }
# It is always shown in English, since there is no font for the other language.
export_no_font = no installed font can show { $language }: install one, such as Noto Sans CJK, or export in English
export_missing_glyphs = no installed font has the characters "{ $characters }", so they are left out: install a font that has them

## The examples

# The English is the same as in the files of saved_mazes. Tests check that, and every figure.
example_forks_and_loops = Forks and loops
    .notes = Loops give a choice of routes. BFS takes 22 steps. DFS follows the first branch that it finds, and takes 50.
example_the_long_way = The long way
    .notes = The goal is 4 steps away, but DFS tries up first and takes 124.
example_lucky_guess = Lucky guess
    .notes = Every first guess is right: DFS visits 41 cells. BFS visits 161 for a route of the same length.
example_sealed_room = Sealed room
    .notes = There is no route, so both searches visit every cell that they can reach. Erase one wall of the room.
example_open_field = Open field
    .notes = With no walls, BFS spreads in a diamond shape, and DFS goes back and forth.
example_spiral = Spiral
    .notes = With no branches, both searches do the same. But the queue contains one cell, while the stack contains them all.
example_courtyard = Courtyard
    .notes = One way out, then left or right. Change the move order, and DFS takes another route.
example_two_lanes = Two lanes
    .notes = Several routes have the same length, 8 steps. Search from the goal to see how far each cell is from it.
example_four_exits = Four exits
    .notes = A search stops at the first goal it reaches. For BFS that is the nearest one.
example_labyrinth = Labyrinth
    .notes = Forty thousand cells. Run it to see BFS spread and DFS go deep, then zoom in to read the numbers.
example_every_route = Every route
    .notes = Backtracking tries all 60 routes and keeps the shortest, of 7 steps. That takes 433 visits. DFS stops after 10, with 9 steps.
example_three_ways_down = Three ways down
    .notes = Recursion takes 17 steps. Visiting on pop takes 13, as it tries the last move first. Now choose “DFS, visit on push”: it takes 11.
example_stop_early = Stop early
    .notes = Both find 5 steps. Stopping when the goal joins the queue takes 42 visits; waiting until it leaves takes 61.
example_meet_halfway = Meet halfway
    .notes = Two small diamonds cover less than one large one. For the same 8 steps, BFS visits 162 cells and two-way BFS 81.
example_deeper_each_time = Deeper each time
    .notes = Iterative deepening finds 4 steps, like BFS. It stores at most 5 cells, not 9. But it starts again each time: 68 visits, not 28.
example_the_island = The island
    .notes = The walls around the goal touch no other wall. The wall follower makes one lap and never reaches them. BFS finds a route of 16 steps.
example_marsh = Marsh
    .notes = The marsh costs more to enter. BFS goes through it for the fewest steps; Dijkstra finds the least cost.
example_the_cup = The cup
    .notes = A* goes around the cup. Greedy search goes into it, so its route is longer.
example_too_sure = Too sure
    .notes = At weight 3, A* visits only 15 cells, but its route costs 29. Dijkstra's costs 22. At weight 1, A* finds the least cost, in 77 visits.

## Checking an answer: names and clauses that verdicts are made of

# These follow "the answer says" and "the shortest route has".
verdict_total =
    .steps = { $amount } { $amount ->
            [one] step
           *[other] steps
        }
    .cells = { $amount } { $amount ->
            [one] cell
           *[other] cells
        }
    .cost = cost { $amount }
    .routes = { $amount } { $amount ->
            [one] route
           *[other] routes
        }
verdict_one_route =
    .shortest = a shortest route
    .cheapest = a cheapest route
    .any = a route
    .first = the first shortest route
    .first_in_order = the first shortest route in order { $order }
verdict_accepted =
    .shortest = any shortest route
    .cheapest = any cheapest route
    .any = any route
verdict_part =
    .yes_no = yes or no
    .length = the length
    .cost = the cost
    .route = the route
    .table = the table of distances
    .routes = the number of routes
    .order = the visit order
verdict_search =
    .bfs = BFS
    .bfs_early = BFS that stops early
    .two_way = two-way BFS
    .dfs = DFS
    .dfs_stack = DFS that marks on pop
    .dfs_push = DFS that marks on push
    .backtrack = backtracking
    .deepening = iterative deepening
    .dijkstra = Dijkstra
    .astar = A*
    .greedy = greedy search
    .wall = the wall follower
    .with_estimate = { $search } with the { $estimate } estimate
    .from_goal = { $search } from the goal
    .in_order = { $search } in order { $order }
verdict_truth =
    .no_route = no route leads from the start to the goal
    .end_on_wall = the { $end } is on a wall, so there is no route
    .shortest = the shortest route has { $total }
    .cheapest = the cheapest route has { $total }
    .one_route = { $route } has { $total }
    .no_such_route = no right route has that (for example, { $route } has { $total })
    .own_route = its own route has { $total }
    .either = the shortest route has { $steps } and the cheapest has { $cost }
    .routes = there { $count ->
            [one] is { $count } route
           *[other] are { $count } routes
        }

## Checking an answer: what is right

verdict_right = Right.
    .moves = The moves are { $route }, of { $steps }.
    .moves_with_cost = The moves are { $route }, of { $steps } and cost { $cost }.
    .cells = The cells are { $route }, of { $steps }.
    .cells_with_cost = The cells are { $route }, of { $steps } and cost { $cost }.
    .distances = Every entry is the distance from the { $origin }.
    .costs = Every entry is the least cost from the { $origin }.
    .stops_early = The table ends where the search reaches the { $target }.
    .truth = As the answer says, { $truth }.
    .has_route = There is a route.
    .search = This is { $search }, order { $order }.
    .past_goal = It continues past the goal.
    .around_goal = It continues past the goal, but not through it.
    .prints_on_pop = It prints each cell as it pops it.
    .or_plain_bfs = It may also be plain BFS that prints each cell as it leaves the queue.
    .other_ties = This is { $search }. It breaks ties differently from Mazewright, first at tick { $tick }.

## Checking an answer: what is wrong

verdict_wrong = Wrong.
    .total = The answer says { $total }, but { $truth }.
    .has_route = The answer says that there is a route, but { $truth }.
    .no_route = The answer says that there is no route, but { $truth }.
    .maze_has_no_route = This maze has no route.
    .too_long = The route is legal but { $excess } { $excess ->
            [one] step
           *[other] steps
        } too long: { $total } where { $least } will do.
    .too_costly = The route is legal but costs { $excess } too much: { $total } where { $least } will do.
    .nearer_start = It begins at { $at }, but another start is nearer.
    .cheaper_start = It begins at { $at }, but another start is cheaper.
    .first_bad_move = It first goes wrong with move { $number }, to { $at }.
    .not_first = The route is a shortest one, but not the first in order { $order }. Move { $number }, { $taken } from { $from }, should go { $first }.
    .table_size = The table is { $table }, but the maze is { $maze }.
    .visits = No search visits the cells in this order. The nearest is { $search }, and they first differ at tick { $tick }.
    .lacks = The answer leaves out { $parts }.
    .must_be_empty = There is no route, so the answer must be empty.
    .no_route_words = There is no route, but the answer for that must be { $words }.
verdict_route =
    .leaves_grid = Move { $number }, { $step } from { $from }, leaves the grid.
    .hits_wall = Move { $number }, { $step } from { $from }, hits the wall at { $at }.
    .diagonal = Move { $number }, { $step } from { $from }, is diagonal, and diagonal moves are not allowed.
    .cuts_corner = Move { $number }, { $step } from { $from }, cuts the corner of a wall.
    .jumps = Move { $number } jumps from { $from } to { $to }.
    .repeats = The route lists { $at } twice, one after the other.
    .comes_back = Move { $number } comes back to { $to }. A route may not enter a cell twice.
    .outside = Cell { $number } of the list, ({ $first }, { $second }), is outside the grid, which is { $maze }.
    .misses_start = The route begins at { $at }, but the start is at { $wanted }.
    .misses_starts = The route begins at { $at }, which is not a start.
    .misses_goal = The route ends at { $at }, but the goal is at { $wanted }.
    .misses_goals = The route ends at { $at }, which is not a goal.
# $mistake is one of the three clauses that follow. $printed is a number, or .blank.
verdict_table =
    .one = One entry is wrong: { $mistake }.
    .several = { GROUPED($count) } entries are wrong. The nearest to the { $origin }: { $mistake }.
    .other_number = { $at } has { $printed } but should have { $expected }
    .wall = { $at } has { $printed } but is a wall
    .unreachable = { $at } has { $printed } but cannot be reached
    .blank = no distance
    .neighbours = Its neighbours in the table: { $neighbours }.
    .neighbour = { $side } { $printed }
# "There" is the tick at which a list of visits first differs from the nearest search.
verdict_visit =
    .outside = There it visits ({ $first }, { $second }), which is outside the grid.
    .wall = There it visits { $at }, which is a wall.
    .twice = There it visits { $at } again, as it did at tick { $first }.
    .not_at_start = It begins at { $at }, which is not a start.
    .jump = There it jumps to { $at }, which is not next to any visited cell.
    .never = There it skips { $missed }, and never visits it.
    .late = There it skips { $missed }, and visits it only at tick { $tick }.
    .tie = There it breaks a tie differently, at { $at }.
    .stops = There it stops, but { $next } is not visited yet.
    .goes_on = There it continues to { $at }, but the search has ended.

## Checking an answer: hints

# $condition is a list of the clauses below, and of those of the conventions.
hint_right_if = It is right if { $condition }.
    .both = { $first } and { $last }
    .accept = { $routes } is accepted
    .diagonal = diagonal moves are allowed
    .visits = it lists the cells that its search visits
    .part = it gives { $part }
hint_found_by =
    .number = { $number } is what { $search } finds.
    .route = This route is what { $search } finds.
    .not_shortest = That search does not always find the shortest route.
    .not_cheapest = That search does not always find the cheapest route.
hint_swapped = The moves would be right with { $one } and { $other } swapped.
hint_may_be_dijkstra = It visits the nearest cells first, so it is right if it is Dijkstra and finds the cheapest route.
hint_may_be_visits = These may be the cells that a search visited, and not its route.
hint_flags =
    .add = If that is meant, add { $added }.
    .remove = If that is meant, leave out { $removed }.
    .both = If that is meant, add { $added } and leave out { $removed }.
# Each has the label of a check box, two clauses for "It is right if", and a sentence.
convention_counts_cells = Counts cells, not moves
    .on = it counts cells rather than moves
    .off = it counts moves rather than cells
    .fact = It counts cells rather than moves.
convention_one_based = Rows and columns from 1
    .on = it numbers rows and columns from 1
    .off = it numbers rows and columns from 0
    .fact = It numbers rows and columns from 1.
convention_column_first = Column before row
    .on = it puts the column first
    .off = it puts the row first
    .fact = It puts the column first.
convention_route_backwards = Route from goal to start
    .on = it prints the route backwards
    .off = it prints the route forwards
    .fact = It prints the route backwards.
convention_table_from_goal = Table measured from the goal
    .on = it measures from the goal
    .off = it measures from the start
    .fact = It measures from the goal.

## Checking an answer: errors

answer_empty = there is no answer: give a number of steps, YES or NO, moves, cells or a table
answer_line = line { $line }: { $cause }
answer_maze_lacks = the maze has no { $end }
answer_needs_route = many routes are right here, so this number can be checked only with its route
answer_too_many_routes = this maze has too many routes to count them
answer_unreadable =
    .unknown = { $text } is not a number, a move (U, R, D, L), YES or NO
    .not_whole = { $text } is not a whole number
    .not_utf8 = these words are not UTF-8, so they cannot be read: print them as UTF-8, or print -1 for no route
    .missing_value = a value is missing before a comma
    .yes_or_no = it is not clear whether this says that there is a route
    .yes_and_no = the answer says both that there is a route and that there is none
    .mixed_moves = the moves mix letters and arrows
    .second_number = there is a second number, so it is not clear which is the answer
    .ragged = { $found } { $found ->
            [one] number
           *[other] numbers
        } here, but { $usual } in the other rows
    .shape = { $rows } { $rows ->
            [one] row
           *[other] rows
        } of { $width } { $width ->
            [one] number
           *[other] numbers
        }: that is neither a list of cells nor a table of the maze, which is { $maze }

## The Check page

check_answer = My answer
    .tip = What your program printed for this maze
    .hint = Paste what your program printed: steps, YES or NO, a route, a table, or each cell that it visits.
    .too_long = The answer has { GROUPED($bytes) } bytes, too many to show. Paste to replace it.
check_clear = Clear the answer
    .tip = Empty the box for another answer
check_result =
    .right = That is right.
    .wrong = That is wrong.
    .visits = These are visited cells.
check_play = Play it beside that search
    .to_difference = Go to the first difference
    .tip = Show your cells in the left pane and that search in the right, on one timeline
check_stop_playing = Stop showing my program
    .tip = Show the search in the left pane again
check_show_mistake = Show { $cell }
    .tip = Move the view to the first mistake
check_again =
    .as_visits = They are visited cells
    .as_dijkstra = It is Dijkstra
    .as_meant = That is what I meant
    .tip = Check the answer again with this rule
check_my_program = My program
check_convention_tip = Accept answers that are written this way
check_prints = Prints
    .tip = What your program prints
check_prints_answer = Its answer
    .tip = Steps, YES or NO, moves, cells or a table
check_prints_visits = Visited cells
    .tip = Each cell as its search visits it
check_prints_routes = Number of routes
    .tip = How many routes there are
check_finds = Finds
    .tip = Which routes are right
check_finds_best = A best route
    .tip = A shortest route, or a cheapest one if the maze has costs
check_finds_shortest = A shortest route
    .tip = Any route with the fewest steps
check_finds_cheapest = A cheapest route
    .tip = Any route with the least cost
check_finds_any = Any route
    .tip = Any route that does not enter a cell twice
check_finds_first = The first shortest
    .tip = The shortest route that comes first in the order { $order }

## Analysis

analysis_show = Show
analysis_shortest_cells = On a shortest route
    .tip = The cells that are on at least one shortest route
analysis_must_pass = On every route
    .tip = The cells that no route can avoid
analysis_dead_ends = Dead ends
    .tip = The cells with only one open neighbour
analysis_pockets = Sealed pockets
    .tip = The floor that cannot be reached from any start
    .count = { $pockets } ({ $cells } { $cells ->
            [one] cell
           *[other] cells
        })
analysis_size = Size
analysis_solvable = Solvable
    .in_steps = yes, in { $steps } { $steps ->
            [one] step
           *[other] steps
        }
    .lacks_end = no: there is no { $end }
analysis_yes = yes
analysis_no = no
analysis_cells = { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
analysis_about = about { $number }
analysis_walls_to_remove = Walls to remove
analysis_shortest_routes = Shortest routes
analysis_unique = Unique solution
analysis_junctions = Junctions on the route
analysis_loops = Loops
analysis_moves = Moves counted
    .straight = up, right, down, left
analysis_difficulty = Difficulty
    .meaning = Difficulty grows with the number of wrong turns, and of cells off the route. Use it to compare mazes.
analysis_rank = Rank
    .sentence = This maze is harder than { $percent }% of mazes of this size.
analysis_no_route = There is no route. { $walls ->
        [one] To open one, remove the outlined wall.
       *[other] To open one, remove the { GROUPED($walls) } outlined walls. Fewer are not enough.
    }
analysis_remove_walls = { $walls ->
        [one] Remove it
       *[other] Remove them
    }
    .tip = Open a route by removing the fewest walls
analysis_wall_list = To open a route, remove the walls at:
    .more = and { $count } more, which --json lists

## Stress tests: the sample

sample_empty = the sample input is empty
sample_not_a_maze = the sample input is not a plain maze. It may have only a size, one start, one goal, and a grid of walls and floor or a list of walls
    .use_format = { $cause }. To test only the search, make the program read a --format
sample_misfit =
    .mazes = the sample output does not fit the sample input, which seems to contain { $count } mazes
    .verdict = the sample output does not fit the sample input. The simplest reading gives: { $verdict }
    .unreadable = the sample output cannot be checked: { $cause }
sample_learnt = Learnt from the sample:
sample_batch =
    .counted = The first line says how many mazes follow.
    .to_end = Mazes follow each other to the end of the input.
    .to_line = Mazes follow each other up to the line { $last }.
sample_size =
    .fixed = No size is given, so every maze is { $size }.
    .square = The sample is square, so every maze is square.
    .one_number = The size is one number, so every maze is square.
    .columns_first = The size is columns, then rows.
    .rows_first = The size is rows, then columns.
    .absent = No line gives the size.
sample_grid =
    .absent = There is no grid: the number of walls is given, then one wall on each line.
    .symbols = In the grid, { $wall } is a wall and { $floor } is floor.
    .no_walls = In the grid, { $floor } is floor, and there are no walls.
    .costs = Digits up to { $highest } are costs.
    .packed = There is nothing between cells.
    .spaced = There is a space between cells.
    .separated = There is { $separator } between cells.
    .border = Every maze has a wall all around.
sample_ends =
    .marked = The start is { $start } and the goal is { $goal }.
    .corners = The start is at the top left and the goal at the bottom right.
    .before_grid = The coordinates of the start and the goal come before the grid.
    .after_grid = The coordinates of the start and the goal come after the grid.
    .before_walls = The coordinates of the start and the goal come before the walls.
    .after_walls = The coordinates of the start and the goal come after the walls.
    .row_first = Coordinates in the input are row and column, from { $base }.
    .column_first = Coordinates in the input are column and row, from { $base }.
sample_answer =
    .unknown = The sample does not show the answer for a maze with a route.
    .parts = The answer gives { $parts }.
    .no_route = With no route it is { $words }.
    .no_corners = Moves may be diagonal, but may not cut a corner.
    .diagonal = Moves may be diagonal.

## Stress tests: the mazes

# The first five go into the sentences that follow them, as $kind.
stress_kind =
    .ends_on_walls = a start or goal on a wall
    .same_ends = a start that is the goal
    .open_edges = no wall all around
    .other_sizes = a different shape from the sample
    .no_route = no route
    .allowed = A maze may have { $kind }.
    .to_add = mazes with { $kind } (add { $flag })
    .to_remove = mazes with { $kind } (leave out { $flag })
    .impossible = no maze in this layout has { $kind }
stress_maze =
    .sample = from the sample
    .plain = a plain small maze
    .one_row = one row
    .one_column = one column
    .one_cell = one cell
    .one_line = one row or column
    .neighbours = the start next to the goal
    .neighbours_in_field = the start next to the goal, with no walls
    .same_ends = the start at the goal
    .end_on_wall = the { $end } on a wall
    .no_route = no route
    .closed_start = walls around the start
    .closed_goal = walls around the goal
    .blocked_row = one row with no route
    .field = no walls
    .field_backwards = no walls, and the goal at the top left
    .corridor = a long corridor
    .spiral = a spiral
    .wide = more columns than rows
    .tall = more rows than columns
    .other_corners = the start at the top right and the goal at the bottom left
    .across_edge = the start at the end of a row and the goal at the beginning of the next
    .at_corner = the start and the goal touch only at a corner
    .goes_up = a route that must go up
    .longest_snake = the longest snake
    .last_row = a route along the last row
    .last_column = a route down the last column
    .snake_of_rows = a snake of rows
    .snake_of_columns = a snake of columns
    .largest = { $maze }, at the largest size
    .random = random, { $size }

## Stress tests: the report

stress_shrinking = Shrinking: { $size }
stress_advising = Looking for the reason
stress_passed = No failure.
    .tried = Mazes tried: { $count } (seed { $seed }).
    .judged = Checked: { $parts }.
    .only_no_route = Checked: only that there is no route.
    .largest = The largest maze was { $size }.
    .costs = The mazes had costs.
    .short_tables = Its tables end at the goal, so the cells after it were not checked.
    .search = Its search is { $flags }
    .not_tried = Not tried: { $mazes }.
stress_accepted = Accepted: { $routes }.
stress_failed = Maze { $number } of { $runs } failed: { $title }.
    .sample = The sample failed.
    .undecided = Undecided. The program fails only on mazes with no route, and the sample does not show whether the problem has any.
    .smallest = The smallest failure found is { $size }.
    .smallest_so_far = The smallest failure found is { $size }, but shrinking stopped early.
stress_quote = { $heading }:
    .empty = { $heading }: none
    .input = Input
    .output = Your output
    .errors = Your standard error
    .answer = A right answer
    .last_answer = A right answer for the last maze
    .more = … and { $count } more { $count ->
            [one] line
           *[other] lines
        }
stress_answer =
    .no_route = No route
    .moves = { $totals }: { $moves }
stress_fault =
    .required = A part that is expected, or that was given for one maze, is required for all.
    .silent = The program printed no answer.
    .unreadable = The output is not an answer: { $cause }.
    .only_yes = Every maze has a route, so saying yes shows nothing. Print the length or the route, or leave out --solvable.
    .other_form = The answers are right, but they are not written as in the sample.
    .crash = The program crashed ({ $status }).
    .hang = The program was still running after { $seconds } { $seconds ->
            [one] second
           *[other] seconds
        }.
    .flood = The program printed more than { $limit } MiB.
stress_saved = Saved as { $file }
    .title = A maze that your program gets wrong
    .ends = The start is at ({ $start }) and the goal at ({ $goal }), counted from 0.
stress_advice =
    .reset = It fails only after another maze. Is everything reset between mazes?
    .solvable = Every maze with a route was right. If the problem promises a route, add --solvable.
    .no_route = If the problem asks for that answer, add --no-route '{ $words }'.
    .layout = It failed on the first maze, so the layout may be the cause: can it read the input above? If not, give the problem's sample with --sample-in and --sample-out, or choose a --format.
    .sample = It failed on the sample's own maze, so the layout may be the cause: is the sample from the problem that it solves?
    .size = The smallest failure has a side of { $side } cells, so check the sizes of arrays, queues and types. If the problem's mazes are smaller, set --max-side.
    .reading = The sample can be read in another way, and then the program is right.
stress_error =
    .extension = a failing maze is saved as RON, so end the name in .ron
    .reading = there is no reading { $number }: the last is { $last }
    .save = cannot save { $file }
    .undecided = say whether the problem promises a route: add --solvable if it does, and --no-route TEXT if not
    .no_costs = this layout has no costs, so no route is cheaper than the shortest: use --format contest, or a sample that has costs
    .side = with a wall all around, --max-side must be at least 4
    .few_runs = no maze with a route was tried: raise --runs
    .needs_route = the program must print its route too
    .temporary_file = cannot make a temporary file
stress_cannot_run = cannot run { $name }
    .here = cannot run { $name } (write ./{ $name }, or put its interpreter first)
    .quoted = cannot run { $name } (no shell is used, so leave out the quotes)
    .compile = { $file } cannot be run by itself: compile it with `{ $compiler } { $file }`, then end with -- { $command }
    .interpret = { $file } cannot be run by itself: end with -- { $command }

## The command line

cli_error = error: { $cause }
    .because = { $context }: { $cause }
    .memory = error: there is not enough memory for a maze of this size
cli_warning = warning: { $cause }
cli_remarked = { $text } ({ $remark })
cli_standard_input = standard input
cli_working =
    .reading = Reading
    .searching = Searching
    .recording = Recording
    .analysing = Analysing
    .checking = Checking
    .drawing = Drawing
    .generating = Generating
cli_solve = { $search }, order { $order }: { $outcome }
    .with_cost = { $search }, order { $order }: { $outcome }, cost { $cost }
    .some_route = a route, not always the shortest
    .can_miss = this search can miss one
    .ends = From { $start } to { $goal }
    .routes = Routes: { $routes }
    .visited = Cells visited: { $visited }
    .visited_and_peak = Cells visited: { $visited }; largest { $frontier }: { $peak }
    .key = * route   o visited   . not visited   # wall
    .long_trace = this search makes { GROUPED($visits) } visits, but a trace can have at most { GROUPED($most) }
cli_compare =
    .search = Search
    .steps = Steps
    .cost = Cost
    .visited = Cells visited
    .peak = Largest frontier
    .no_route = no route
    .no_end = no { $end }
    .of_routes = { $verdict } of { $routes } routes
    .covered = The maze has no { $end }, so each search visited every cell that it could reach.
cli_check =
    .no_file = no such file; to give the answer itself, pipe it in and name -
    .search = That search is { $flags }
    .nearest_search = The nearest search is { $flags }
cli_no_route = The maze has no route.
cli_no_end = the maze has no { $end }: name one with { $flag } ROW,COL
    .or_maze_only = { $cause }, or give --maze-only
cli_no_setup = --setup: the maze has none. In the window, { $menu } > { $item } puts one in its file
cli_gave_up = --algo { $search } gave up after { GROUPED($visits) } visits: this maze has too many paths to try them all
cli_seed = To make the same again, add --seed { $seed }
cli_file =
    .extension = end the name in { $extensions }, or give --format
    .is_source = { $file } is the file being read: name another to write
    .other_format = { $file } is in another format than the one to write ({ $format }): name another file, or give --replace
    .exists = { $file } exists: give --replace to write over it
    .no_name = name a file
    .not_generated = generate a maze file, then draw it with `mazewright render`
# These follow a question on how to read a file, and a colon.
cli_remedy =
    .either = say which with { $flags }
    .roles = give roles with --wall, --floor, --start or --goal
    .roles_like = give roles with --wall, --floor, --start or --goal; perhaps { $flags }
    .ends = leave them out with --no-ends, and name others with --from and --to
    .ends_with = read them with { $flags }, or leave them out with --no-ends, and name others with --from and --to
    .lines = correct the text, or pick the lines of the maze with --lines FIRST-LAST
    .lines_with = read just the maze with { $flags }
    .picture = give --corners and --grid ROWSxCOLS, or --pixels, or correct it in the window
    .picture_with = accept that with { $flags }, or check it in the window
    .case = pick one with --case 1 to --case { $last }
    .case_or_join = pick one with --case 1 to --case { $last }, or read them as one with --join
scenario_matches = { $search } matches { $matches } of { $count } published lengths.
scenario_bad_ends = Not searched, because the start or the goal is not on floor: { $count }.
scenario_error =
    .line = line { $line }
    .version = a scenario file begins with the line `version 1`
    .empty = the file contains no problems
    .fields = a problem is a bucket, map, width, height, start x y, goal x y and length
    .size = the problem is for a map of { $wanted }, but this one is { $size }
    .length = { $text } is not a length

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

## Saving

save_kind = Mazewright maze
save_title = Save the maze
save_changed_on_disk = { $name } has changed on disk
    .why = Another program has changed the file since it was opened. If you overwrite it, those changes are lost.
save_other_maze = { $name } contains another maze
    .why = You have generated a new maze since the file was opened. If you overwrite the file, the old maze is lost.
save_keep_both = Save As…
    .tip = Keep both, under two names
save_overwrite = Overwrite
    .tip = Write over the file
save_working = Saving { $name }
save_done = Saved { $name }
    .in_browser = Downloading { $name }. File > Open has a copy.
save_failed = Cannot save { $name }
    .nothing_lost = Nothing at { $path } has changed, and the maze is still unsaved.
save_unconfirmed = Check your downloads for { $name }
    .why = The page cannot tell if a download is cancelled, so the maze stays marked as unsaved. No copy can be kept: { $cause }

## Starting the window

launch_failed = the window cannot open: { $cause }
    .no_display = no display was found
    .no_opengl = it needs OpenGL 2.0 or later. Update the graphics driver, or use the page for a browser.
    .advice = The command line needs no display: try `mazewright compare FILE` or `mazewright --help`.
launch_crashed = an error has stopped Mazewright. Start it again to get your unsaved work back.

## The page for a browser

web_starting = Mazewright is starting…
web_no_scripts = Mazewright needs JavaScript, which is turned off.
web_no_webgl = Mazewright needs WebGL, which is missing or turned off in this browser. Turn on graphics acceleration in its settings, try another browser, or use the desktop program.
web_cannot_start = Mazewright cannot start. The browser may be too old, or this file may be damaged.
web_crashed = An error has stopped Mazewright. Reload the page to get your unsaved work back.
web_working = Working…
web_working_why = A large maze or export takes time. The page will respond again when it is done.
web_file_too_large = the file is too large: in a browser the limit is 64 MB
web_file_unreadable = the browser cannot read it
web_file_gone = the browser no longer has the file
web_storage_full = the browser's storage is full or turned off
web_missing_glyphs = the page cannot export the characters "{ $characters }", so they are left out: try the desktop program
