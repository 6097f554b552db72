static int stack[100005];

bool canReach(int* arr, int arrSize, int start) {
    int top = 0;
    stack[top++] = start;
    while (top > 0) {
        int i = stack[--top];
        if (i < 0 || i >= arrSize || arr[i] < 0) {
            continue;
        }
        if (arr[i] == 0) {
            return true;
        }
        arr[i] = -1;
        int jump = arr[i];
        stack[top++] = i + jump;
        stack[top++] = i - jump;
    }
    return false;
}
