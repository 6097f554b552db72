impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let n = arr.len();
        let mut table = vec![-1; n];
        table[0] = 0;
        // every index below this one already has its answer
        let mut unfilled = 1;
        for i in 0..n {
            let edge = (i + arr[i] as usize).min(n - 1);
            while unfilled <= edge {
                table[unfilled] = table[i] + 1;
                unfilled += 1;
            }
        }
        table[n - 1]
    }
}
