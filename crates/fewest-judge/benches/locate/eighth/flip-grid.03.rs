impl Solution {
    pub fn min_flips(mat: Vec<Vec<i32>>) -> i32 {
        let (height, width) = (mat.len(), mat[0].len());
        let bit = |r: usize, c: usize| 1u32 << (r * height + c);
        let mut lit = 0u32;
        let mut stamps = Vec::new();
        for r in 0..height {
            for c in 0..width {
                if mat[r][c] == 1 {
                    lit |= bit(r, c);
                }
                let mut stamp = bit(r, c);
                if r > 0 { stamp |= bit(r - 1, c); }
                if c > 0 { stamp |= bit(r, c - 1); }
                if r + 1 < height { stamp |= bit(r + 1, c); }
                if c + 1 < width { stamp |= bit(r, c + 1); }
                stamps.push(stamp);
            }
        }
        let mut answer = -1;
        for pick in 0..(1u32 << stamps.len()) {
            let mut state = lit;
            for (k, stamp) in stamps.iter().enumerate() {
                if (pick >> k) & 1 == 1 {
                    state ^= *stamp;
                }
            }
            let flips = pick.count_ones() as i32;
            if state == 0 && (answer < 0 || flips < answer) {
                answer = flips;
            }
        }
        answer
    }
}
