bool canReach(vector<int>& arr, int start) {
    set<int> seen;
    function<bool(int)> visit = [&](int at) {
        if (seen.count(at))
            return false; // sees: {"at": 0, "seen": [0,1]}
        seen.insert(at);
        int reach = arr.at(at); // <- crashes
        return visit(abs(at - reach)) || visit(at + reach);
    };
    printf("before");
    return visit(start);
}
// input: arr = [1,1], start = 0
// lines: 2 3 10 11 4 6 7 8 4 6 7 8 4 5 4 6 7
// calls: canReach/0 visit/1 visit/2 visit/3 visit/3
// prints: "before"
