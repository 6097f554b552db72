// expect: "lacks_function":true
// expect: It has `minJump`
int minJump(int* arr, int arrSize) { return 0; }
