var watchedVideosByFriends = function (watchedVideos, friends, id, level) {
  const seen = new Set([id]);
  let people = [id];
  for (let d = 0; d < level; d++) {
    const next = [];
    for (const p of people) {
      for (const f of friends[p]) {
        if (seen.has(f)) continue;
        seen.add(f);
        next.push(f);
      }
    }
    people = next;
  }
  const freq = new Map();
  people.forEach((p) => {
    watchedVideos[p].forEach((v) => freq.set(v, (freq.get(v) || 0) + 1));
  });
  return [...freq.keys()].sort((a, b) => {
    if (freq.get(a) !== freq.get(b)) {
      return freq.get(b) - freq.get(a);
    }
    return a < b ? -1 : 1;
  });
};
