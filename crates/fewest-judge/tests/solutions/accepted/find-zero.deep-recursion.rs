impl Solution {
    pub fn can_reach(mut arr: Vec<i32>, start: i32) -> bool {
        fn from(arr: &mut [i32], at: i32) -> bool {
            match arr.get_mut(at as usize).map(|it| std::mem::replace(it, -1)) {
                None | Some(-1) => false,
                Some(jump) => jump == 0 || from(arr, at + jump) || from(arr, at - jump),
            }
        }
        from(&mut arr, start)
    }
}
