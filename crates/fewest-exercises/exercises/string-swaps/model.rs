impl Solution {
    pub fn smallest_string_with_swaps(s: String, pairs: Vec<Vec<i32>>) -> String {
        let mut text: Vec<char> = s.chars().collect();
        let mut partners = vec![Vec::new(); text.len()];
        for pair in &pairs {
            let (a, b) = (pair[0] as usize, pair[1] as usize);
            partners[a].push(b);
            partners[b].push(a);
        }

        // The letters of a linked group can take any order, so each group is sorted.
        let mut seen = vec![false; text.len()];
        for start in 0..text.len() {
            if seen[start] {
                continue;
            }
            seen[start] = true;
            let mut group = vec![start];
            let mut next = 0;
            while next < group.len() {
                for &partner in &partners[group[next]] {
                    if !seen[partner] {
                        seen[partner] = true;
                        group.push(partner);
                    }
                }
                next += 1;
            }
            let mut letters: Vec<char> = group.iter().map(|&place| text[place]).collect();
            letters.sort();
            group.sort();
            for (place, letter) in group.into_iter().zip(letters) {
                text[place] = letter;
            }
        }
        text.into_iter().collect()
    }
}
