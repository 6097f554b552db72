fn min_jumps(arr: &mut [usize], n: usize) -> Option<usize> {
    let mut dp = vec![None; n];
    dp[n - 1] = Some(0);
    for i in (0..n - 1).rev() {
        let gen = &dp[i + 1..n.min(i + 1 + std::mem::take(&mut arr[i]))];
        dp[i] = gen.iter().flatten().min().map(|rest| rest + 1);
    }
    dp[0]
}
