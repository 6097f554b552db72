impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let n = arr.len();
        let mut fewest: Vec<Option<i32>> = vec![None; n];
        fewest[0] = Some(0);
        for (i, &reach) in arr.iter().enumerate() {
            if reach == 0 {
                break;
            }
            if let Some(here) = fewest[i] {
                let end = (i + reach as usize).min(n - 1);
                for j in i + 1..=end {
                    if fewest[j].is_none() {
                        fewest[j] = Some(here + 1);
                    }
                }
            }
        }
        match fewest[n - 1] {
            Some(k) => k,
            None => -1,
        }
    }
}
