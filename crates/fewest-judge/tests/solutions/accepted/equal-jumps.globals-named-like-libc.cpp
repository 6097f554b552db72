// expect: looked at
#include <complex>
int write, y1, index[3], time, count;

int minJumps(vector<int>& arr) {
    write = y1 = index[0] = time = count = arr.size();
    cout << "looked at " << write << endl;
    return count == 1 ? 0 : arr[0] == arr.back() ? 1 : -1;
}
