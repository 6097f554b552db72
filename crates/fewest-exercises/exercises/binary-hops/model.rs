impl Solution {
    pub fn can_reach(s: String, min_jump: i32, max_jump: i32) -> bool {
        let (min_jump, max_jump) = (min_jump as usize, max_jump as usize);
        let mut reached = vec![false; s.len()];
        reached[0] = true;
        let mut takeoffs = 0; // The reached indices from index - max_jump to index - min_jump.
        for (index, stone) in s.bytes().enumerate().skip(min_jump) {
            if reached[index - min_jump] {
                takeoffs += 1;
            }
            if index > max_jump && reached[index - max_jump - 1] {
                takeoffs -= 1;
            }
            reached[index] = takeoffs > 0 && stone == b'0';
        }
        reached[s.len() - 1]
    }
}
