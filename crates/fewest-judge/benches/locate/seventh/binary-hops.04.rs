use std::collections::VecDeque;

impl Solution {
    pub fn can_reach(s: String, min_jump: i32, max_jump: i32) -> bool {
        let (near, far) = (min_jump as usize, max_jump as usize);
        let mut pads: VecDeque<usize> = VecDeque::new();
        pads.push_back(0);

        for (i, b) in s.bytes().enumerate().skip(1) {
            let oldest = i - far;
            while pads.front().map_or(false, |&p| p < oldest) {
                pads.pop_front();
            }
            match pads.front() {
                None => return false,
                Some(&p) => {
                    if b == b'0' && p + near <= i {
                        pads.push_back(i);
                    }
                }
            }
        }
        pads.back() == Some(&(s.len() - 1))
    }
}
