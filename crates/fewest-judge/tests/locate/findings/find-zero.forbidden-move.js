// expect: the rules allow no move to it
function canReach(arr, start) {
  const seen = new Set([start]);
  const stack = [start];
  while (stack.length > 0) {
    const at = stack.pop();
    if (arr[at] === 0) return true;
    for (const to of [Math.abs(at - arr[at]), at + arr[at]]) {
      if (to >= arr.length || seen.has(to)) continue;
      seen.add(to);
      stack.push(to); // <- here
    }
  }
  return false;
}
