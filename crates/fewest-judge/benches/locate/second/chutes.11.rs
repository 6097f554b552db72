impl Solution {
    fn cell(board: &[Vec<i32>], label: usize) -> i32 {
        let n = board.len();
        let row = (label - 1) / n;
        let mut col = (label - 1) % n;
        if row % 2 == 1 {
            let col = n - 1 - col;
        }
        board[n - 1 - row][col]
    }

    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let end = board.len() * board.len();
        let mut visited = vec![false; end + 1];
        visited[1] = true;
        let mut current = vec![1];
        let mut moves = 0;
        while !current.is_empty() {
            if current.contains(&end) {
                return moves;
            }
            let mut next = Vec::new();
            for &from in &current {
                for die in 1..=6 {
                    if from + die > end {
                        break;
                    }
                    let value = Self::cell(&board, from + die);
                    let to = if value > 0 { value as usize } else { from + die };
                    if !visited[to] {
                        visited[to] = true;
                        next.push(to);
                    }
                }
            }
            current = next;
            moves += 1;
        }
        -1
    }
}
