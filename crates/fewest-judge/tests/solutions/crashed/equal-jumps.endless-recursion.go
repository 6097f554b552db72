func minJumps(arr []int) int { return minJumps(arr) + 1 } // <- here

// expect: stack overflow
