use std::collections::HashMap;

impl Solution {
    pub fn watched_videos_by_friends(
        watched_videos: Vec<Vec<String>>,
        friends: Vec<Vec<i32>>,
        id: i32,
        level: i32,
    ) -> Vec<String> {
        // After each round, the ring holds the people who are one friendship farther.
        let mut seen = vec![false; friends.len()];
        seen[id as usize] = true;
        let mut ring = vec![id as usize];
        for _ in 0..level {
            let mut farther = Vec::new();
            for person in ring {
                for &friend in &friends[person] {
                    if !seen[friend as usize] {
                        seen[friend as usize] = true;
                        farther.push(friend as usize);
                    }
                }
            }
            ring = farther;
        }

        let mut counts: HashMap<&String, usize> = HashMap::new();
        for person in ring {
            for video in &watched_videos[person] {
                *counts.entry(video).or_default() += 1;
            }
        }
        let mut names: Vec<&String> = counts.keys().copied().collect();
        names.sort_by_key(|&video| (counts[video], video));
        names.into_iter().cloned().collect()
    }
}
