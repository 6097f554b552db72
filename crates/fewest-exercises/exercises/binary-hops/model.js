/**
 * @param {string} s
 * @param {number} minJump
 * @param {number} maxJump
 * @return {boolean}
 */
function canReach(s, minJump, maxJump) {
  const reached = new Array(s.length).fill(false);
  reached[0] = true;
  let takeoffs = 0; // The reached indices from index - maxJump to index - minJump.
  for (let index = minJump; index < s.length; index++) {
    if (reached[index - minJump]) takeoffs++;
    if (index > maxJump && reached[index - maxJump - 1]) takeoffs--;
    reached[index] = takeoffs > 0 && s[index] === "0";
  }
  return reached[s.length - 1];
}
