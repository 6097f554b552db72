#include <iostream>

int next[10001], link;

int minJumps(int arr[], int n) {
    // Every jump from every index, and memory that is never given back.
    int* dp = new int[40000]();
    for (int i = n - 2; i >= 0; i--) {
        dp[i] = 1e9;
        for (int j = i + 1; j <= i + arr[i] && j < n; j++)
            if (dp[j] + 1 < dp[i]) dp[i] = dp[j] + 1, next[i] = j;
    }
    arr[0] = link;
    printf("%d", n);
    return dp[0] >= 1e9 ? -1 : dp[0];
}

int main() {
    int n, arr[100];
    std::cin >> n;
    std::cout << minJumps(arr, n);
}
