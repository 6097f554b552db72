class Solution {
public:
    struct Bug {
        int pos;
        bool reversed;
    };

    int minimumJumps(vector<int>& forbidden, int a, int b, int x) {
        unordered_set<int> noGo(forbidden.begin(), forbidden.end());
        int upper = max(x, *max_element(forbidden.begin(), forbidden.end())) + a + b;
        set<pair<int, bool>> known;
        vector<Bug> wave = {{0, false}};
        int hops = 0;
        while (!wave.empty()) {
            vector<Bug> nextWave;
            for (const Bug& s : wave) {
                if (s.pos == x) return hops;
                int f = s.pos + a;
                if (f <= upper && !noGo.count(f) && known.insert({f, false}).second)
                    nextWave.push_back({f, false});
                int r = s.pos - b;
                if (!s.reversed && r >= 0 && !noGo.count(r) && known.insert({r, true}).second)
                    nextWave.push_back({r, true});
                hops++;
            }
            wave = move(nextWave);
        }
        return -1;
    }
};
