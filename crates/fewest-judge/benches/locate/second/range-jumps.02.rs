impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let n = arr.len();
        let mut to_end: Vec<Option<i32>> = vec![None; n];
        to_end[n - 1] = Some(0);
        for i in (0..n - 1).rev() {
            let hi = (i + arr[i] as usize).min(n - 1);
            let nearest = to_end[i + 1..hi + 1].iter().copied().min().flatten();
            to_end[i] = nearest.map(|d| d + 1);
        }
        to_end[0].unwrap_or(-1)
    }
}
