#include <algorithm>
#include <map>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> watchedVideosByFriends(vector<vector<string>>& watchedVideos, vector<vector<int>>& friends, int id, int level) {
        // After each round, the ring holds the people who are one friendship farther.
        vector<bool> seen(friends.size(), false);
        seen[id] = true;
        vector<int> ring = {id};
        for (int round = 0; round < level; round++) {
            vector<int> farther;
            for (int person : ring) {
                for (int other : friends[person]) {
                    if (!seen[other]) {
                        seen[other] = true;
                        farther.push_back(other);
                    }
                }
            }
            ring = farther;
        }

        map<string, int> counts;
        for (int person : ring) {
            for (const string& video : watchedVideos[person]) counts[video]++;
        }
        vector<pair<int, string>> ranked;
        for (const auto& [video, count] : counts) ranked.emplace_back(count, video);
        sort(ranked.begin(), ranked.end());
        vector<string> names;
        for (const auto& [count, video] : ranked) names.push_back(video);
        return names;
    }
};
