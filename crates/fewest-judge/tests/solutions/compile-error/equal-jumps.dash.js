// expect: a dash in place of a minus
function minJumps(arr) {
  return –1; // <- here
}
