class Solution
{
public:
    bool canReach(vector<int>& arr, int start)
    {
        int len = (int)arr.size();
        vector<vector<int>> comesFrom(len);
        vector<char> good(len, 0);
        stack<int> st;

        for (int i = 0; i < len; i++)
        {
            if (arr[i] == 0)
            {
                st.push(i);
                continue;
            }
            if (i - arr[i] >= 0) comesFrom[i - arr[i]].push_back(i);
            if (i + arr[i] < len) comesFrom[i + arr[i]].push_back(i);
        }

        while (!st.empty())
        {
            int top = st.top();
            st.pop();
            for (int p : comesFrom[top])
            {
                if (good[p]) continue;
                good[p] = 1;
                st.push(p);
            }
        }
        return good[start];
    }
};
