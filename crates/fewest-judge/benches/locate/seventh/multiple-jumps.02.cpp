class Solution {
    vector<int> steps;
    vector<vector<int>> bucket;
    queue<int> q;

    void visit(int j, int s) {
        if (j < 0 || j >= (int)steps.size() || steps[j] >= 0) return;
        steps[j] = s;
        q.push(j);
    }

    void drain(int value, int s) {
        while (!bucket[value].empty()) {
            visit(bucket[value].back(), s);
            bucket[value].pop_back();
        }
    }

public:
    int minJumps(vector<int>& arr) {
        int n = arr.size(), top = 0;
        for (int x : arr) top = max(top, abs(x));
        bucket.assign(top + 1, vector<int>());
        for (int i = 0; i < n; i++) bucket[abs(arr[i])].push_back(i);
        steps.assign(n, -1);
        q = queue<int>();
        vector<bool> expanded(top + 1, false);

        visit(0, 0);
        while (steps[n - 1] < 0) {
            int i = q.front();
            q.pop();
            int v = abs(arr[i]), s = steps[i] + 1;
            visit(i + 1, s);
            visit(i - 1, s);
            drain(0, s);
            if (expanded[v]) continue;
            expanded[v] = true;
            for (int k = v; k <= top; k += v) drain(k, s);
        }
        return steps[n - 1];
    }
};
