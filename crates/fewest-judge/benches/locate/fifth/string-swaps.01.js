var smallestStringWithSwaps = function (s, pairs) {
  const n = s.length;
  const adj = Array.from({ length: n }, () => []);
  for (const [a, b] of pairs) {
    adj[a].push(b);
    adj[b].push(a);
  }
  const seen = new Array(n).fill(false);
  const out = new Array(n);
  for (let i = 0; i < n; i++) {
    if (seen[i]) continue;
    seen[i] = true;
    const places = [i];
    for (let k = 0; k < places.length; k++) {
      for (const j of adj[places[k]]) {
        if (!seen[j]) {
          seen[j] = true;
          places.push(j);
        }
      }
    }
    const letters = places.map((p) => s[p]).sort();
    places.sort();
    places.forEach((p, k) => {
      out[p] = letters[k];
    });
  }
  return out.join("");
};
