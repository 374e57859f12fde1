use mazewright::search::{MoveOrder, Offset, OrderReading, UnreadableOrder};

fn either(number: Offset, if_row: &str, if_col: &str) -> OrderReading {
    OrderReading::Either {
        number,
        if_row: if_row.parse().unwrap(),
        if_col: if_col.parse().unwrap(),
    }
}

#[test]
fn letters_words_and_offsets_that_name_the_row_leave_no_doubt() {
    for text in [
        "RLDU",
        " r l d u\r\n",
        "'R', 'L', 'D', 'U'",
        "Right, left, down, up",
        "int dr[4] = {0, 0, 1, -1};\r\nint dc[4] = {1, -1, 0, 0};",
        "\u{feff}int[] dCol = new int[]{+1, −1, 0, 0,}; // was {0, 1, 0, -1}\nint[] dRow = {0,0,1,-1};",
        "const ROW_OFFSETS: [i32; 4] = [0, 0, 1, -1];\nconst COL_OFFSETS: [i32; 4] = [1, -1, 0, 0];",
        "dj, di = (1, -1, 0, 0), (0, 0, 1, -1)  # right first",
        "for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0)):",
    ] {
        let expected = OrderReading::Certain("RLDU".parse().unwrap());
        assert_eq!(OrderReading::of(text), Ok(expected), "{text}");
    }
}

#[test]
fn offsets_that_do_not_name_the_row_have_two_readings() {
    for (text, expected) in [
        ("int dx[] = {0,0,1,-1}, dy[] = {1,-1,0,0};", either(Offset::X, "RLDU", "DURL")),
        (
            "int y, x;\nint dy[] = {1,-1,0,0};\nint dx[] = {0,0,1,-1};",
            either(Offset::X, "RLDU", "DURL"),
        ),
        ("for dy, dx in [(1,0),(-1,0),(0,1),(0,-1)]:", either(Offset::X, "RLDU", "DURL")),
        ("int dir[4][2] = {{0,1},{0,-1},{1,0},{-1,0}};", either(Offset::First, "RLDU", "DURL")),
        ("a = [0,0,1,-1]\nb = [1,-1,0,0]", either(Offset::First, "RLDU", "DURL")),
        ("int dirs[5] = {-1, 0, 1, 0, -1};", either(Offset::First, "URDL", "LDRU")),
    ] {
        assert_eq!(OrderReading::of(text), Ok(expected), "{text}");
    }
}

#[test]
fn every_order_is_read_back_from_its_offsets() {
    for order in MoveOrder::all() {
        let [down, right] =
            [order.directions().map(|it| it.down()), order.directions().map(|it| it.right())];
        let code = format!("dc = {right:?}\ndr = {down:?}");
        assert_eq!(OrderReading::of(&code), Ok(OrderReading::Certain(order)));
    }
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    for (text, cause) in [
        ("RLDD", UnreadableOrder::Letters),
        ("右左下上", UnreadableOrder::Letters),
        ("dx = {0, 0, 1, -1}", UnreadableOrder::Lists),
        ("dx = {0, 0, 1, -1}, dy = {1, -1, 0}", UnreadableOrder::Lists),
        ("dx = {2, 1, -1, -2}, dy = {1, 2, 2, 1}", UnreadableOrder::Lists),
        ("dx = {0, 0, 1, 1}, dy = {1, -1, 0, 0}", UnreadableOrder::Moves),
        ("[(0, 1), (1, 0)]", UnreadableOrder::Moves),
        ("dx={0,0,1,-1,1,1,-1,-1}, dy={1,-1,0,0,1,-1,1,-1}", UnreadableOrder::Diagonals),
    ] {
        assert_eq!(OrderReading::of(text), Err(cause), "{text}");
    }
}
