int minJumps(int* arr) { return 0; } // expect: not with parameters
