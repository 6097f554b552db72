// A group's places are sorted as text, so 10 comes before 2. Give `sort` a comparison.
function smallestStringWithSwaps(s, pairs) {
  const partners = Array.from(s, () => []);
  for (const [a, b] of pairs) {
    partners[a].push(b);
    partners[b].push(a);
  }

  const result = [...s];
  const seen = new Array(s.length).fill(false);
  for (let start = 0; start < s.length; start++) {
    if (seen[start]) continue;
    seen[start] = true;
    const group = [start];
    for (const place of group) {
      for (const partner of partners[place]) {
        if (!seen[partner]) {
          seen[partner] = true;
          group.push(partner);
        }
      }
    }
    const letters = group.map((place) => s[place]).sort();
    group.sort();
    for (let i = 0; i < group.length; i++) result[group[i]] = letters[i];
  }
  return result.join("");
}
