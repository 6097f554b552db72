// expect: is put in `queue`
function canReach(arr, start) {
  const queue = [start];
  while (queue.length > 0) {
    const at = queue.shift();
    if (arr[at] === 0) return true;
    for (const to of [at - arr[at], at + arr[at]]) {
      if (to >= 0 && to < arr.length) queue.push(to); // <- here
    }
  }
  return false;
}
