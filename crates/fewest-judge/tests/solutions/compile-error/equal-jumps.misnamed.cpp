// expect: "lacks_function":true
// expect: It has `minJmups`
int minJmups(vector<int>& arr) { return 0; }
