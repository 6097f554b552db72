impl Solution {
    fn find(parent: &mut Vec<usize>, mut x: usize) -> usize {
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
            let (a, b) = (pair[0] as usize, pair[1] as usize);
            let root_a = Self::find(&mut parent, a);
            let root_b = Self::find(&mut parent, b);
            if root_a != root_b {
                parent[b] = root_a;
            }
        }
        let mut letters: Vec<Vec<char>> = vec![vec![]; n];
        for (i, ch) in s.chars().enumerate() {
            let root = Self::find(&mut parent, i);
            letters[root].push(ch);
        }
        for group in letters.iter_mut() {
            group.sort_by(|x, y| y.cmp(x));
        }
        let mut answer = String::new();
        for i in 0..n {
            let root = Self::find(&mut parent, i);
            answer.push(letters[root].pop().unwrap());
        }
        answer
    }
}
