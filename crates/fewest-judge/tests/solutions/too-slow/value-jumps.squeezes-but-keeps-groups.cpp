// expect: groups-never-cleared
int minJumps(vector<int>& all) {
    vector<int> arr;
    for (int value : all)
        if (arr.size() < 2 || value != arr.back() || value != arr[arr.size() - 2]) arr.push_back(value);
    unordered_map<int, vector<int>> same;
    for (int i = 0; i < arr.size(); i++) same[arr[i]].push_back(i);
    vector<int> steps(arr.size() + 1), queue{0};
    steps[0] = steps[arr.size()] = 1;
    for (int head = 0; !steps[arr.size() - 1]; head++) {
        int i = queue[head];
        for (int j : same[arr[i]]) if (!steps[j]) steps[j] = steps[i] + 1, queue.push_back(j);
        for (int j : {max(i - 1, 0), i + 1}) if (!steps[j]) steps[j] = steps[i] + 1, queue.push_back(j);
    }
    return steps[arr.size() - 1] - 1;
}
