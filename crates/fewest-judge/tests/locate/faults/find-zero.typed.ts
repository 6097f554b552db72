// expect: i + arr[i]
type Index = number;

function canReach(arr: readonly number[], start: Index): boolean {
  const seen = new Set<Index>();
  const stack: Index[] = [start];
  while (stack.length > 0) {
    const i = stack.pop()!;
    if (i < 0 || i >= arr.length || seen.has(i)) continue;
    if ((arr[i] as number) === 0) return true;
    seen.add(i);
    stack.push(i - arr[i]);
    stack.push(i * arr[i]); // <- here
  }
  return false;
}
