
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
