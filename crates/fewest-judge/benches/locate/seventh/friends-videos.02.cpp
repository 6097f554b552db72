class Solution {
public:
  vector<string> watchedVideosByFriends(vector<vector<string>>& watchedVideos, vector<vector<int>>& friends, int id, int level) {
    int people = friends.size();
    vector<vector<int>> gap(people, vector<int>(people, 1000));
    for (int p = 0; p < people; p++) {
      for (int q : friends[p]) gap[p][q] = 1;
    }
    for (int via = 0; via < people; via++)
      for (int p = 0; p < people; p++)
        for (int q = 0; q < people; q++)
          gap[p][q] = min(gap[p][q], gap[p][via] + gap[via][q]);

    map<string, int> views;
    for (int p = 0; p < people; p++) {
      if (gap[id][p] != level) continue;
      for (const string& name : watchedVideos[p]) views[name]++;
    }

    vector<string> names;
    for (auto& entry : views) names.push_back(entry.first);
    stable_sort(names.begin(), names.end(), [&](const string& x, const string& y) {
      return views[x] < views[y];
    });
    return names;
  }
};
