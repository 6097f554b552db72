impl Solution {
    pub fn can_reach(s: String, min_jump: i32, max_jump: i32) -> bool {
        let stones = s.as_bytes();
        let n = stones.len();
        let (lo, hi) = (min_jump as usize, max_jump as usize);
        let mut landed = vec![false; n];
        landed[0] = true;
        let mut cursor = 0;
        for i in 0..n {
            if !landed[i] {
                continue;
            }
            cursor = cursor.max(i + lo);
            while cursor < n && cursor <= i + hi {
                landed[cursor] = stones[cursor] == b'0';
                cursor += 1;
            }
        }
        cursor >= n && stones[n - 1] == b'0'
    }
}
