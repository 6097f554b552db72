impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let mut target = arr.len() - 1;
        let mut count = 1;
        while target > 0 {
            // leftmost index that can get to the target
            let mut from = target.saturating_sub(1000);
            while from < target {
                if from + arr[from] as usize > target {
                    break;
                }
                from += 1;
            }
            if from == target {
                return -1;
            }
            target = from;
            count += 1;
        }
        count
    }
}
