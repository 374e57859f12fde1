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
    .short = Wall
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
picture_routes = { GROUPED($routes) } routes, best { $outcome }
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
