var minJumps = function (arr) {
  const n = arr.length;
  const dp = Array(n).fill(Infinity);
  dp[0] = 0;

  for (let i = 0; i < n; i++) {
    for (let step = 1; step < arr[i]; step++) {
      if (i + step >= n) break;
      dp[i + step] = Math.min(dp[i + step], dp[i] + 1);
    }
  }

  return dp[n - 1];
};
