impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let sizes: Vec<usize> = arr.iter().map(|v| v.abs() as usize).collect();
        let last = sizes.len() - 1;
        let top = *sizes.iter().max().unwrap();
        let mut holders = vec![Vec::new(); top + 1];
        for (i, &s) in sizes.iter().enumerate() {
            holders[s].push(i);
        }

        let mut sieved = vec![false; top + 1];
        let mut reached = vec![false; last + 1];
        reached[0] = true;
        let mut level = vec![0usize];
        let mut jumps = 0;
        while !reached[last] {
            let mut found: Vec<usize> = std::mem::take(&mut holders[0]);
            for &i in &level {
                found.push(i + 1);
                if i > 0 {
                    found.push(i - 1);
                }
                let s = sizes[i];
                if s != 0 && !sieved[s] {
                    sieved[s] = true;
                    for m in (2 * s..=top).step_by(s) {
                        found.append(&mut holders[m]);
                    }
                }
            }
            level.clear();
            for i in found {
                if !reached[i] {
                    reached[i] = true;
                    level.push(i);
                }
            }
            jumps += 1;
        }
        jumps
    }
}
