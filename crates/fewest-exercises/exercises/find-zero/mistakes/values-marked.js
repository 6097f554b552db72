var canReach = function (arr, start) {
  const seen = new Set();
  const go = (i) => {
    if (i < 0 || i >= arr.length || seen.has(arr[i])) return false;
    if (arr[i] === 0) return true;
    seen.add(arr[i]);
    return go(i + arr[i]) || go(i - arr[i]);
  };
  return go(start);
};
