use std::collections::HashSet;

fn turns_of(code: &[u8]) -> Vec<Vec<u8>> {
    let mut all = Vec::with_capacity(8);
    for wheel in 0..4 {
        for add in [1, 9] {
            let mut other = code.to_vec();
            other[wheel] = b'0' + (other[wheel] - b'0' + add) % 10;
            all.push(other);
        }
    }
    all
}

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let mut gone: HashSet<Vec<u8>> = deadends.into_iter().map(String::into_bytes).collect();
        let zero = b"0000".to_vec();
        let goal = target.into_bytes();
        if gone.contains(&zero) {
            return -1;
        }
        gone.insert(zero.clone());
        gone.insert(goal.clone());
        let mut this_side = HashSet::from([zero]);
        let mut that_side = HashSet::from([goal]);
        let mut count = 0;
        while !this_side.is_empty() {
            count += 1;
            let mut wider = HashSet::new();
            for code in &this_side {
                for other in turns_of(code) {
                    if that_side.contains(&other) {
                        return count;
                    }
                    if gone.insert(other.clone()) {
                        wider.insert(other);
                    }
                }
            }
            this_side = that_side;
            that_side = wider;
        }
        -1
    }
}
