var canReach = function (s, minJump, maxJump) {
  const ok = new Array(s.length).fill(false);
  ok[0] = true;
  let count = 0;
  for (let i = 1; i < s.length; i++) {
    if (i >= minJump && ok[i - minJump]) count++;
    if (i >= maxJump && ok[i - maxJump]) count--;
    ok[i] = count > 0 && s[i] === "0";
  }
  return ok[s.length - 1];
};
