// expect: "lacks_function":true
// expect: It has `minimumJumps`
const minimumJumps = (arr) => 0;
