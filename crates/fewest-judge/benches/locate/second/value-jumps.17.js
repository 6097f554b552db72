const minJumps = (arr) => {
  const last = arr.length - 1;
  const buckets = new Map();
  for (let i = 0; i <= last; i++) {
    const bucket = buckets.get(arr[i]);
    if (bucket) bucket.push(i);
    else buckets.set(arr[i], [i]);
  }

  const distance = new Array(arr.length).fill(Infinity);
  distance[0] = 0;
  const work = [0];

  for (let p = 0; p < work.length; p++) {
    const index = work[p];
    const relax = (other) => {
      if (distance[other] === Infinity) {
        distance[other] = distance[index] + 1;
        work.push(other);
      }
    };
    const equals = buckets.get(arr[index]);
    equals.length = 0;
    if (index > 0) relax(index - 1);
    if (index < last) relax(index + 1);
    for (const other of equals) relax(other);
  }
  return distance[last];
};
