fn fewest_rolls(board: &Vec<Vec<i32>>) -> i64 {
    let n = board.len();
    let cell = |t: usize| board[n - 1 - t / n][if t / n % 2 == 0 { t % n } else { n - 1 - t % n }];
    let (mut level, mut seen) = (HashSet::from([0]), HashSet::new());
    for turns in 0..=400 {
        if level.contains(&(n * n - 1)) {
            return turns;
        }
        let landings = level.iter().flat_map(|&t| t + 1..(t + 7).min(n * n)).filter(|&t| seen.insert(t));
        level = landings.map(|t| if cell(t) < 0 { t } else { cell(t) as usize - 1 }).collect();
    }
    -1
}
