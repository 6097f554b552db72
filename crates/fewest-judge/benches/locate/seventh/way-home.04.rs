use std::collections::VecDeque;

const END: usize = 6500;

impl Solution {
    pub fn minimum_jumps(forbidden: Vec<i32>, a: i32, b: i32, x: i32) -> i32 {
        let (a, b, home) = (a as usize, b as usize, x as usize);
        let mut free = vec![[true; 2]; END];
        forbidden.iter().for_each(|&f| free[f as usize] = [false; 2]);
        free[0][0] = false;

        let mut agenda = VecDeque::from(vec![(0usize, false, 0)]);
        while let Some((p, went_back, n)) = agenda.pop_front() {
            if p == home {
                return n;
            }
            if p + a < END && free[p + a][0] {
                free[p + a][0] = false;
                agenda.push_back((p + a, false, n + 1));
                if !went_back && p >= b && free[p - b][1] {
                    free[p - b][1] = false;
                    agenda.push_back((p - b, true, n + 1));
                }
            }
        }
        -1
    }
}
