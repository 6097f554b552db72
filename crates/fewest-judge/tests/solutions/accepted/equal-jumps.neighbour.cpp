#include "ends.h"
#ifndef ONLINE_JUDGE
#include "only-on-my-laptop.h"
#endif
int minJumps(vector<int>& arr) { return arr.size() == 1 ? 0 : ends_match(arr) ? 1 : -1; }
