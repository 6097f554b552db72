// expect: an index is out of range
vector<int> table(3);
int last = table[3]; // <- here

int minJumps(vector<int>& arr) { return last; }
