function jump(a) {
  const f = Array(a.length).fill(Infinity);
  f[a.length - 1] = 0;
  for (let round = 0; round < a.length; round++) {
    for (let i = 0; i < a.length; i++) {
      for (let k = 1; k <= a[i] && i + k < a.length; k++) {
        f[i] = Math.min(f[i], f[i + k] + 1);
      }
    }
  }
  return f[1]; // drawn: f=2,1,1,1,0
}
// input: [1,3,2,1,0]
// returns: 1
// pointers: i
// marks: none
// tables: f
