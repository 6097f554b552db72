function minJumps(arr: number[]): number {
  const portals: Record<number, number[]> = {};
  arr.forEach((value, i) => {
    if (!portals[value]) portals[value] = [];
    portals[value].push(i);
  });

  const touched = new Set<number>([arr.length - 1]);
  let shell: number[] = [arr.length - 1];
  let radius = 0;

  while (!touched.has(0)) {
    const grown: number[] = [];
    const touch = (i: number): void => {
      if (i < 0 || i >= arr.length || touched.has(i)) return;
      touched.add(i);
      grown.push(i);
    };
    for (const i of shell) {
      touch(i - 1);
      touch(i + 1);
      const twins = portals[arr[i]];
      twins.forEach((j) => touch(j));
      delete portals[arr[i]];
    }
    shell = grown;
    radius++;
  }
  return radius;
}
