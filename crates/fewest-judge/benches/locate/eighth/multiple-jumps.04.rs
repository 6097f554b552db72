impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let n = arr.len();
        let mags: Vec<usize> = arr.iter().map(|v| v.abs() as usize).collect();
        let cap = *mags.iter().max().unwrap();
        let mut shelf: Vec<Vec<usize>> = vec![Vec::new(); cap + 1];
        for i in 0..n {
            shelf[mags[i]].push(i);
        }
        let mut swept = vec![false; cap + 1];
        let mut seen = vec![false; n];
        let mut batch = vec![0usize];
        let mut rounds = 0;
        loop {
            let mut later: Vec<usize> = Vec::new();
            for i in batch {
                if seen[i] {
                    continue;
                }
                if i == n - 1 {
                    return rounds;
                }
                seen[i] = true;
                later.push(i + 1);
                later.push(i.saturating_sub(1));
                later.append(&mut shelf[0]);
                let unit = mags[i];
                if unit > 0 && !swept[unit] {
                    swept[unit] = true;
                    let mut m = unit;
                    while m <= cap {
                        later.append(&mut shelf[m]);
                        m += m;
                    }
                }
            }
            batch = later;
            rounds += 1;
        }
    }
}
