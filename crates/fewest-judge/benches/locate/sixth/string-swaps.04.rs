impl Solution {
    pub fn smallest_string_with_swaps(s: String, pairs: Vec<Vec<i32>>) -> String {
        let mut text = s.into_bytes();
        let n = text.len();
        let mut adj = vec![vec![]; n];
        for p in &pairs {
            let (a, b) = (p[0] as usize, p[1] as usize);
            adj[a].push(b);
            adj[b].push(a);
        }

        let mut fresh = vec![true; n];
        for root in 0..n {
            if !fresh[root] {
                continue;
            }
            fresh[root] = false;
            let mut slots: Vec<usize> = vec![];
            let mut stack = vec![root];
            while let Some(u) = stack.pop() {
                slots.push(u);
                for &v in &adj[u] {
                    if fresh[v] {
                        fresh[v] = false;
                        stack.push(v);
                    }
                }
            }
            let mut letters: Vec<u8> = slots.iter().map(|&i| text[i]).collect();
            letters.sort_unstable();
            for (slot, letter) in slots.into_iter().zip(letters) {
                text[slot] = letter;
            }
        }
        String::from_utf8(text).unwrap()
    }
}
