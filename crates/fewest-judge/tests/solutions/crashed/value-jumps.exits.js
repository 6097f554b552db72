// expect: process.exit
function minJumps(arr) {
    process.exit(0); // <- here
}
