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
