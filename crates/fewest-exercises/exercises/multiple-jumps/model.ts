function minJumps(arr: number[]): number {
  const groups = new Map<number, number[]>();
  let largest = 0;
  for (const [index, value] of arr.map(Math.abs).entries()) {
    const group = groups.get(value) ?? [];
    group.push(index);
    groups.set(value, group);
    largest = Math.max(largest, value);
  }

  const jumps = new Array<number>(arr.length).fill(-1);
  jumps[0] = 0;
  const queue = [0];
  // The loop also visits what is pushed while it runs.
  for (const index of queue) {
    const visit = (target: number) => {
      if (target >= 0 && target < arr.length && jumps[target] === -1) {
        jumps[target] = jumps[index] + 1;
        queue.push(target);
      }
    };
    const enter = (value: number) => {
      groups.get(value)?.forEach(visit);
      groups.delete(value);
    };
    visit(index - 1);
    visit(index + 1);
    enter(0);
    // If this group has been dropped, so have those of all its multiples.
    const value = Math.abs(arr[index]);
    if (groups.has(value)) {
      for (let multiple = value; multiple <= largest; multiple += value) {
        enter(multiple);
      }
    }
  }
  return jumps[arr.length - 1];
}
