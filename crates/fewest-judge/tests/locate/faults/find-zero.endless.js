// expect: seen.add(i)
function canReach(arr, start) {
  const seen = new Set();
  const stack = [start];
  while (stack.length > 0) {
    const i = stack.pop();
    if (i < 0 || i >= arr.length || seen.has(i)) continue;
    if (arr[i] === 0) return true;
    seen.add(start); // <- here
    stack.push(i + arr[i], i - arr[i]);
  }
  return false;
}
