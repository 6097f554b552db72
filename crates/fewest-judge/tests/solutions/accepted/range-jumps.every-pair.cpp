// At this size an optimiser leaves no room between n² and the fair methods.
int minJumps(vector<int>& arr) {
    vector<int> dp(arr.size(), 1e9);
    dp[0] = 0;
    for (int i = 1; i < arr.size(); i++)
        for (int j = 0; j < i; j++)
            if (j + arr[j] >= i) dp[i] = min(dp[i], dp[j] + 1);
    return dp.back() >= 1e9 ? -1 : dp.back();
}
