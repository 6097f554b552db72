// expect: mismatched types
impl Solution {
    fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        board.len() // <- here
    }
}
