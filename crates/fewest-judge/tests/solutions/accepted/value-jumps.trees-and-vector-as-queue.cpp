int minJumps(vector<int> arr) {
    map<int, set<int>> same;
    for (int i = 0; i < arr.size(); i++) same[arr[i]].insert(i);
    map<int, int> steps{{-1, 0}, {0, 0}};
    for (vector<int> queue{0};; queue.erase(queue.begin())) {
        int i = queue[0];
        if (i == arr.size() - 1) return steps[i];
        set<int> next = std::move(same[arr[i]]);
        next.insert({i - 1, i + 1});
        for (int j : next)
            if (!steps.count(j)) steps[j] = steps[i] + 1, queue.push_back(j);
    }
}
