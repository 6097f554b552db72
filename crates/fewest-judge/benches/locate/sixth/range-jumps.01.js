function furthestFrom(arr, band) {
  let best = band.to;
  for (let i = band.from; i <= band.to; i++) {
    best = Math.max(best, i + arr[i]);
  }
  return best;
}

function minJumps(arr) {
  let band = { from: 0, to: 0 };
  let hops = 0;
  while (band.to < arr.length - 1) {
    const edge = furthestFrom(arr, band);
    band = { from: band.to + 1, to: edge };
    hops++;
  }
  return hops;
}
