impl Solution {
    pub fn smallest_string_with_swaps(s: String, pairs: Vec<Vec<i32>>) -> String {
        let mut text = s.into_bytes();
        let mut near: Vec<Vec<usize>> = vec![vec![]; text.len()];
        for pair in &pairs {
            near[pair[0] as usize].push(pair[1] as usize);
            near[pair[1] as usize].push(pair[0] as usize);
        }
        let mut free = vec![true; text.len()];
        for seed in 0..text.len() {
            if !free[seed] {
                continue;
            }
            free[seed] = false;
            let mut island = vec![seed];
            let mut read = 0;
            while read < island.len() {
                let here = island[read];
                for &other in &near[here] {
                    if free[other] {
                        free[other] = false;
                        island.push(other);
                    }
                }
                read += 1;
            }
            let mut letters: Vec<u8> = island.iter().map(|&p| text[p]).collect();
            letters.sort();
            for (p, letter) in island.into_iter().zip(letters) {
                text[p] = letter;
            }
        }
        String::from_utf8(text).unwrap()
    }
}
