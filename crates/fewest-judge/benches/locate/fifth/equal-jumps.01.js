var minJumps = function (arr) {
  if (arr.length === 1) {
    return 0;
  }
  const first = arr[0];
  const last = arr[-1];
  return first === last ? 1 : -1;
};
