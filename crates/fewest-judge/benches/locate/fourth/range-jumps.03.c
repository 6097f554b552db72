int minJumps(int* arr, int arrSize) {
    int left = 0, right = 0, jumps = 0;
    while (right < arrSize - 1) {
        int far = left + arr[left];
        for (int i = left + 1; i < right; i++) {
            if (i + arr[i] > far) {
                far = i + arr[i];
            }
        }
        if (far <= right) {
            return -1;
        }
        left = right + 1;
        right = far;
        jumps++;
    }
    return jumps;
}
