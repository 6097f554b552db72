// expect: "actual":"undefined"
function minJumps(arr) {
    console.log(arr.length === 1 ? 0 : arr[0] === arr.at(-1) ? 1 : -1);
}
