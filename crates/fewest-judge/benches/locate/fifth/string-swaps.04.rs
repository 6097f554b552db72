impl Solution {
    fn find(parent: &mut Vec<usize>, mut x: usize) -> usize {
        while parent[x] != x {
            let up = parent[parent[x]];
            parent[x] = up;
            x = up;
        }
        x
    }

    pub fn smallest_string_with_swaps(s: String, pairs: Vec<Vec<i32>>) -> String {
        let n = s.len();
        let mut parent: Vec<usize> = (0..n).collect();
        for p in &pairs {
            let a = Self::find(&mut parent, p[0] as usize);
            let b = Self::find(&mut parent, p[1] as usize);
            parent[a] = b;
        }
        let mut groups: Vec<Vec<char>> = vec![Vec::new(); n];
        for (i, c) in s.chars().enumerate() {
            let root = Self::find(&mut parent, i);
            groups[root].push(c);
        }
        for group in groups.iter_mut() {
            group.sort_by(|a, b| a.cmp(b));
        }
        let mut result = String::new();
        for i in 0..n {
            let root = Self::find(&mut parent, i);
            result.push(groups[root].pop().unwrap());
        }
        result
    }
}
