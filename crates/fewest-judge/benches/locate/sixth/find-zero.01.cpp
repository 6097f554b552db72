class Solution {
public:
    bool canReach(vector<int>& arr, int start) {
        const int count = static_cast<int>(arr.size());
        vector<vector<int>> arrivesFrom(count);
        vector<char> winning(count, 0);
        stack<int> work;

        for (int place = 0; place < count; ++place) {
            const int left = place - arr[place];
            const int right = place + arr[place];
            if (arr[place] == 0) {
                winning[place] = 1;
                work.push(place);
                continue;
            }
            if (left > 0) arrivesFrom[left].push_back(place);
            if (right < count) arrivesFrom[right].push_back(place);
        }

        while (!work.empty()) {
            const int place = work.top();
            work.pop();
            for (int source : arrivesFrom[place]) {
                if (winning[source]) continue;
                winning[source] = 1;
                work.push(source);
            }
        }
        return winning[start];
    }
};
