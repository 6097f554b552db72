class Solution {
public:
    int minFlips(vector<vector<int>>& mat) {
        int H = mat.size(), W = mat[0].size(), N = H * W;
        int mokuhyou = 0;
        vector<int> hanten;
        for (int p = 0; p < N; p++) {
            int y = p / W, x = p % W;
            mokuhyou |= mat[y][x] << p;
            int m = 1 << p;
            if (y > 0) m |= 1 << (p - W);
            if (y + 1 < H) m |= 1 << (p + W);
            if (p > 0) m |= 1 << (p - 1);
            if (x + 1 < W) m |= 1 << (p + 1);
            hanten.push_back(m);
        }
        vector<int> kyori(1 << N, -1);
        deque<int> que = {0};
        kyori[0] = 0;
        while (!que.empty()) {
            int ima = que.front();
            que.pop_front();
            for (int m : hanten) {
                int tsugi = ima ^ m;
                if (kyori[tsugi] != -1) continue;
                kyori[tsugi] = kyori[ima] + 1;
                que.push_back(tsugi);
            }
        }
        return kyori[mokuhyou];
    }
};
