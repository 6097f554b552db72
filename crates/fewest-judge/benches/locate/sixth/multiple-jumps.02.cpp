class Solution {
    vector<vector<int>> bucket;
    vector<int> steps;
    queue<int> open;

    void offer(int index, int cost) {
        if (index < 0 || index >= (int)steps.size() || steps[index] >= 0) return;
        steps[index] = cost;
        open.push(index);
    }

    void drain(int magnitude, int cost) {
        for (int index : bucket[magnitude]) offer(index, cost);
        bucket[magnitude].clear();
    }

public:
    int minJumps(vector<int>& arr) {
        int largest = 0;
        for (int value : arr) largest = max(largest, abs(value));
        bucket.assign(largest + 1, {});
        steps.assign(arr.size(), -1);
        for (int i = 0; i < (int)arr.size(); i++) bucket[abs(arr[i])].push_back(i);

        vector<bool> expanded(largest + 1);
        offer(0, 0);
        while (!open.empty()) {
            int index = open.front();
            open.pop();
            int cost = steps[index] + 1;
            int base = abs(arr[index]);
            offer(index - 1, cost);
            offer(index + 1, cost);
            if (base == 0 || expanded[base]) continue;
            expanded[base] = true;
            for (int multiple = base; multiple <= largest; multiple += base) {
                drain(multiple, cost);
            }
        }
        return steps.back();
    }
};
