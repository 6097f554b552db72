class Solution {
public:
    // A back jump always comes right after a forward one, so treat the two as one edge.
    int minimumJumps(vector<int>& forbidden, int a, int b, int x) {
        constexpr int SIZE = 8001;
        typedef pair<int, int> pii;
        bitset<SIZE> banned;
        for (int f : forbidden) banned[f] = true;

        vector<bool> settled(SIZE);
        priority_queue<pii, vector<pii>, greater<pii>> pq;
        pq.push({0, 0});
        while (pq.size()) {
            auto [price, place] = pq.top();
            pq.pop();
            if (place == x) return price;
            if (settled[place]) continue;
            settled[place] = true;

            int fwd = place + a;
            if (fwd >= SIZE or banned[fwd]) continue;
            pq.push({price + 1, fwd});
            int back = fwd - b;
            if (back >= 0 and not banned[back]) pq.push({price + 1, back});
        }
        return -1;
    }
};
