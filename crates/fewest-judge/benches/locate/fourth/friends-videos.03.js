var watchedVideosByFriends = function (watchedVideos, friends, id, level) {
  const seen = new Set([id]);
  let people = [id];
  while (level > 0) {
    const next = [];
    people.forEach((p) => {
      friends[p].forEach((f) => {
        if (!seen.has(f)) {
          seen.add(f);
          next.push(f);
        }
      });
    });
    people = next;
    level--;
  }
  const tally = new Map();
  for (const p of people) {
    for (const name of watchedVideos[p]) {
      tally.set(name, (tally.get(name) || 0) + 1);
    }
  }
  return [...tally.keys()].sort((a, b) => {
    if (tally.get(a) !== tally.get(b)) return tally.get(a) - tally.get(b);
    return a - b;
  });
};
