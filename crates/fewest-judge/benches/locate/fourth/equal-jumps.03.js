const minJumps = (arr) => {
  const n = arr.length;
  const steps = new Array(n).fill(-1);
  steps[0] = 0;
  for (let j = 1; j < n - 1; j++) {
    if (arr[j] === arr[0]) {
      steps[j] = 1;
    }
  }
  return steps[n - 1];
};
