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
restore_untitled = Untitled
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
