#include <bits/stdc++.h>
using namespace std;
#define int long long
#define f first
#define s second
#define endl '\n'
static const auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();

struct Solution {
    bool seen[50001];
    map<int, set<int>> same;
    int minJumps(const vector<int>& arr) {
        for (int i = 0; i < ssize(arr); i++) same[arr[i]].insert(i);
        deque<pair<int, int>> q{{0, 0}};
        for (;; q.pop_front()) {
            auto at = q.front();
            if (at.f + 1 == ssize(arr)) return cout << at.s << endl, at.s;
            set<int> to = std::move(same[arr[at.f]]);
            same.erase(arr[at.f]);
            to.insert({max(at.f - 1, 0LL), at.f + 1});
            for (int j : to) if (!exchange(seen[j], true)) q.push_back({j, at.s + 1});
        }
    }
};

signed main() { return 0; }
