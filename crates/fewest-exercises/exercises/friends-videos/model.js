function watchedVideosByFriends(watchedVideos, friends, id, level) {
  // After each round, the ring holds the people who are one friendship farther.
  const seen = new Set([id]);
  let ring = [id];
  for (let round = 0; round < level; round++) {
    const farther = [];
    for (const person of ring) {
      for (const friend of friends[person]) {
        if (!seen.has(friend)) {
          seen.add(friend);
          farther.push(friend);
        }
      }
    }
    ring = farther;
  }

  const counts = new Map();
  for (const person of ring) {
    for (const video of watchedVideos[person]) {
      counts.set(video, (counts.get(video) ?? 0) + 1);
    }
  }
  // Sorting is stable, so equal counts stay in the order of their names.
  const names = [...counts.keys()].sort();
  return names.sort((a, b) => counts.get(a) - counts.get(b));
}
