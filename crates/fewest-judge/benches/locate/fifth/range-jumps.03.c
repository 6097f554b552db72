#include <stdlib.h>

#define INF 1000000

int minJumps(int* arr, int arrSize) {
    int* dp = (int*)malloc(arrSize * sizeof(int));
    for (int i = 0; i < arrSize; i++) {
        dp[i] = INF;
    }
    int filled = 0;
    for (int i = 0; i < arrSize && i <= filled; i++) {
        while (filled < i + arr[i] && filled < arrSize - 1) {
            filled++;
            dp[filled] = dp[i] + 1;
        }
    }
    int answer = dp[arrSize - 1];
    free(dp);
    return answer >= INF ? -1 : answer;
}
