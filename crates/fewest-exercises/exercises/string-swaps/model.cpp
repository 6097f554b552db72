#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    string smallestStringWithSwaps(string s, vector<vector<int>>& pairs) {
        int n = s.size();
        vector<vector<int>> partners(n);
        for (const vector<int>& pair : pairs) {
            partners[pair[0]].push_back(pair[1]);
            partners[pair[1]].push_back(pair[0]);
        }

        // The letters of a linked group can take any order, so each group is sorted.
        vector<bool> seen(n, false);
        for (int start = 0; start < n; start++) {
            if (seen[start]) continue;
            seen[start] = true;
            vector<int> group = {start};
            for (size_t next = 0; next < group.size(); next++) {
                for (int partner : partners[group[next]]) {
                    if (!seen[partner]) {
                        seen[partner] = true;
                        group.push_back(partner);
                    }
                }
            }
            string letters;
            for (int place : group) letters += s[place];
            sort(letters.begin(), letters.end());
            sort(group.begin(), group.end());
            for (size_t i = 0; i < group.size(); i++) s[group[i]] = letters[i];
        }
        return s;
    }
};
