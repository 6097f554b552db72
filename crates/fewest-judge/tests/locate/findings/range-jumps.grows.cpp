// expect: grows as n × n
int minJumps(vector<int>& arr) {
    int n = arr.size();
    vector<int> best(n, -1);
    best[0] = 0;
    for (int to = 1; to < n; to++) {
        for (int from = 0; from < to; from++) { // <- here
            if (best[from] < 0 || from + arr[from] < to) continue;
            if (best[to] < 0 || best[from] + 1 < best[to]) best[to] = best[from] + 1;
        }
    }
    return best[n - 1];
}
