const int LIMIT = 7;

struct Node {
    int at;
    Node* next;
};

class Solution {
    double best;

public:
    int minJumps(vector<int>& arr) {
        best = 0.5;
        int later;
        set<int> seen{3, 1}; // only: {"arr": [0], "this.best": "0.5", "LIMIT": 7}
        unordered_set<int> hashed{3};
        deque<pair<int, int>> pairs{{1, 2}};
        stack<tuple<int, bool>> triples({{1, true}});
        Node node{4, nullptr}, ring{0, &ring};
        map<string, vector<int>> groups{{"a", {0}}};
        vector<bool> flags{true, false};
        int plain[2][2] = {{1, 2}, {3, 4}};
        string word = "é\"";
        long long huge = LLONG_MAX;
        vector<int> lengthy(100000);
        vector<vector<int>> wide(400, vector<int>(400));
        bitset<3> bits(1);
        later = 5;
        // sees: {"seen": [1,3], "hashed": [3], "pairs": [[1,2]], "triples": [[1,true]], "node": {"at":4,"next":null}, "ring": {"at":0,"next":"<pointer>"}}
        // sees: {"groups": {"a":[0]}, "flags": [true,false], "plain": [[1,2],[3,4]], "word": "é\"", "huge": 9223372036854775807, "later": 5}
        // sees: {"bits": [true,false,false]}
        // cut: lengthy
        // cut: wide
        return LIMIT - 7;
    }
};
// input: [0]
// calls: minJumps/0
// returns: 0
