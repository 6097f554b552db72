pub fn ends_match(arr: &[i32]) -> bool {
    arr.first() == arr.last()
}
