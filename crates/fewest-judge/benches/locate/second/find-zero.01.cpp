class Solution {
public:
    bool canReach(vector<int>& arr, int start) {
        int n = arr.size();
        vector<int> mark(n);
        stack<int> st;
        st.push(start);
        mark[start] = 1;
        while (!st.empty()) {
            int p = st.top(); st.pop();
            if (!arr[p]) return true;
            int fw = p + arr[p], bk = p - arr[p];
            if (fw < n && !mark[fw]) {
                mark[fw] = 1;
                st.push(fw);
            }
            else if (bk >= 0 && !mark[bk]) {
                mark[bk] = 1;
                st.push(bk);
            }
        }
        return false;
    }
};
