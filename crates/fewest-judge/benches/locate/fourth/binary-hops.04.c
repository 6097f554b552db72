bool canReach(char* s, int minJump, int maxJump) {
    int n = strlen(s);
    bool* ok = calloc(n, sizeof(bool));
    ok[0] = true;
    int next = 1;
    for (int i = 0; i < n; i++) {
        if (s[i] != '0') continue;
        if (next < i + minJump) next = i + minJump;
        while (next < n && next <= i + maxJump) {
            if (s[next] == '0') ok[next] = true;
            next++;
        }
    }
    bool result = ok[n - 1];
    free(ok);
    return result;
}
