impl Solution {
    fn root(parent: &mut Vec<usize>, mut x: usize) -> usize {
        while parent[x] != x {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        x
    }

    pub fn smallest_string_with_swaps(s: String, pairs: Vec<Vec<i32>>) -> String {
        let n = s.len();
        let mut parent: Vec<usize> = (0..n).collect();
        for pair in &pairs {
            let a = Self::root(&mut parent, pair[0] as usize);
            let b = Self::root(&mut parent, pair[1] as usize);
            parent[a] = b;
        }
        let mut counts = vec![[0u32; 26]; n];
        for (i, byte) in s.bytes().enumerate() {
            let r = Self::root(&mut parent, i);
            counts[r][(byte - b'a') as usize] += 1;
        }
        let mut answer = String::with_capacity(n);
        for i in 0..n {
            let r = Self::root(&mut parent, i);
            let letter = counts[r].iter().position(|&c| c > 0).unwrap();
            answer.push((b'a' + letter as u8) as char);
        }
        answer
    }
}
