// expect: "lacks_function":true
// expect: It has `minJump`
func minJump(arr []int) int { return 0 }
