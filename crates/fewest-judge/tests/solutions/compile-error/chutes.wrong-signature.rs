// expect: has no entry point
fn snakes_and_ladders(board: String) -> i32 {
    0
}
