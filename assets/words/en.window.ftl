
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
menu_export_picture = Export Picture…
    .tip = Make a slide, an animation or a worksheet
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

gesture_draw = Switch a wall; draw or erase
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

command_open_title = Open a maze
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
solver_right_order = Right order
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
results_visited = Cells visited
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
    .working = Generating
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
