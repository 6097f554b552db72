const canReach = (arr, start) => {
  // search backwards from every zero
  const comesFrom = arr.map(() => []);
  const good = new Uint8Array(arr.length);
  const list = [];
  arr.forEach((len, i) => {
    if (len === 0) {
      list.push(i);
      return;
    }
    if (i - len >= 0) comesFrom[i - len].push(i);
    if (i + len < arr.length) comesFrom[i + len].push(i);
  });
  for (const node of list) {
    for (const prev of comesFrom[node]) {
      if (!good[prev]) {
        good[prev] = 1;
        list.push(prev);
      }
    }
  }
  return good[start] === 1;
};
