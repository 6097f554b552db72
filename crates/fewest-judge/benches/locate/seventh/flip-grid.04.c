#include <string.h>

int minFlips(int** mat, int matSize, int* matColSize) {
    int m = matSize, n = matColSize[0];
    int want = 0;
    for (int i = m - 1; i >= 0; i--)
        for (int j = n - 1; j >= 0; j--)
            want = want << 1 + mat[i][j];

    /* knapsack over the cells: dp[s] = fewest flips that draw s */
    int dp[512], old[512];
    for (int s = 0; s < 512; s++) dp[s] = 99;
    dp[0] = 0;
    for (int k = 0; k < m * n; k++) {
        int cross = 1 << k;
        if (k >= n) cross |= 1 << (k - n);
        if (k + n < m * n) cross |= 1 << (k + n);
        if (k % n != 0) cross |= 1 << (k - 1);
        if (k % n != n - 1) cross |= 1 << (k + 1);
        memcpy(old, dp, sizeof dp);
        for (int s = 0; s < 512; s++)
            if (old[s ^ cross] + 1 < dp[s])
                dp[s] = old[s ^ cross] + 1;
    }
    return dp[want] == 99 ? -1 : dp[want];
}
