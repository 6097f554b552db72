// expect: "lacks_function":true
// expect: It has `min_jump`
fn min_jump(_: Vec<i32>) -> i32 { 0 }
