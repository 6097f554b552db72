const canReach = (arr: number[], start: number): boolean => {
  const queue = new Queue<number>([start]);
  while (!queue.isEmpty()) {
    const at = queue.dequeue();
    if (arr[at] === 0) return true;
    if (arr[at] > 0) {
      queue.enqueue(at - arr[at]);
      queue.enqueue(at + arr[at]);
      arr[at] = -1;
    }
  }
  return false;
};
