#include <stdio.h>

inline bool inside(int at, int size) { return 0 <= at && at < size; }

bool canReach(int arr[], int n, int start)
{
    if (!inside(start, n) || arr[start] < 0) return false;
    int hop = arr[start];
    arr[start] = -1;
    return hop == 0 || canReach(arr, n, start + hop) || canReach(arr, n, start - hop);
}

int main(void) { return 1 / 0; }
