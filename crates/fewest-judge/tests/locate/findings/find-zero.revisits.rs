// expect: is put in `queue`
impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        let mut queue = VecDeque::from([start]);
        while let Some(at) = queue.pop_front() {
            let hop = arr[at as usize];
            if hop == 0 {
                return true;
            }
            for to in [at - hop, at + hop] {
                if to >= 0 && to < arr.len() as i32 {
                    queue.push_back(to); // <- here
                }
            }
        }
        false
    }
}
