impl Solution {
    pub fn can_reach(s: String, min_jump: i32, max_jump: i32) -> bool {
        let stones: Vec<char> = s.chars().collect();
        let last = stones.len() - 1;
        let mut at = 0;
        while at < last {
            let nearest = at + min_jump as usize;
            let farthest = (at + max_jump as usize).min(last);
            match (nearest..=farthest).rev().find(|&j| stones[j] == '0') {
                Some(j) => at = j,
                None => return false,
            }
        }
        true
    }
}
