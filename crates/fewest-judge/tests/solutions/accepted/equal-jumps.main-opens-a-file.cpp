ifstream cases("input.txt");

int minJumps(vector<int>& arr) { return arr.size() == 1 ? 0 : arr[0] == arr.back() ? 1 : -1; }

int main() {
    if (!cases) exit(1);
}
