// expect: TypeError
// expect: about to look
const minJumps = (arr) => {
    console.log("about to look");
    return arr[99].length; // <- here
};
