var smallestStringWithSwaps = function (s, pairs) {
  const links = Array.from(s, () => []);
  for (const [p, q] of pairs) {
    links[p].push(q);
    links[q].push(p);
  }

  const answer = new Array(s.length);
  const claimed = new Uint8Array(s.length);
  for (let seed = 0; seed < s.length; seed++) {
    if (claimed[seed]) continue;
    claimed[seed] = 1;
    const island = [seed];
    for (const place of island) {
      for (const nb of links[place]) {
        if (!claimed[nb]) {
          claimed[nb] = 1;
          island.push(nb);
        }
      }
    }
    const letters = island.map((place) => s[place]).sort();
    island.sort();
    island.forEach((place, k) => {
      answer[place] = letters[k];
    });
  }
  return answer.join('');
};
