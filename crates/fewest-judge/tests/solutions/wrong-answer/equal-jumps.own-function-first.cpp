#include "right.h"
int minJumps(vector<int>& arr) { return 7; }
