#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        unordered_map<int, vector<int>> mp;
        for (int i = 0; i < n; i++) mp[arr[i]].push_back(i);
        vector<int> dist(n, -1);
        queue<int> q;
        q.push(0);
        dist[0] = 0;
        while (!q.empty()) {
            int i = q.front();
            q.pop();
            vector<int>& next = mp[arr[i]];
            mp[arr[i]].clear();
            next.push_back(i - 1);
            next.push_back(i + 1);
            for (int j : next) {
                if (j >= 0 && j < n && dist[j] == -1) {
                    dist[j] = dist[i] + 1;
                    q.push(j);
                }
            }
        }
        return dist[n - 1];
    }
};
