struct Hopper;

impl Hopper {
    fn last(arr: &[i32]) -> usize {
        arr.len() - 1
    }

    pub fn min_jumps(arr: Vec<i32>, from: usize) -> i32 {
        let last = Self::last(&arr);
        if from == last { 0 } else if arr[from] == arr[last] { 1 } else { -1 }
    }
}
