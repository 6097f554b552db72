function canReach(arr, start) {
  const seen = new Set();
  const visit = (at) => {
    if (seen.has(at))
      return false; // sees: {"at": 0, "seen": [0,1]}
    seen.add(at);
    const reach = arr[at].valueOf(); // <- crashes
    return visit(Math.abs(at - reach)) || visit(at + reach);
  };
  process.stdout.write("before");
  return visit(start);
}
// input: arr = [1,1], start = 0
// lines: 2 3 10 11 4 6 7 8 4 6 7 8 4 5 4 6 7
// calls: canReach/0 visit/1 visit/2 visit/3 visit/3
// prints: "before"
