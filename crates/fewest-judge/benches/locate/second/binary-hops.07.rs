impl Solution {
    pub fn can_reach(s: String, min_jump: i32, max_jump: i32) -> bool {
        let bytes = s.as_bytes();
        let (short, long) = (min_jump as usize, max_jump as usize);
        let mut dp = vec![false; bytes.len()];
        dp[0] = true;
        let mut sources = 0i32;
        for i in short..bytes.len() {
            if bytes[i] == b'1' {
                continue;
            }
            if dp[i - short] {
                sources += 1;
            }
            if i > long && dp[i - long - 1] {
                sources -= 1;
            }
            dp[i] = sources > 0;
        }
        dp[bytes.len() - 1]
    }
}
