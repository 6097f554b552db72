class Solution {
public:
    int openLock(vector<string>& deadends, string target)
    {
        unordered_set<string> off_limits(deadends.begin(), deadends.end());
        if (!off_limits.insert("0000").second)
            return -1;

        vector<string> this_round{"0000"};
        for (int turn_count = 0; !this_round.empty(); ++turn_count)
        {
            vector<string> next_round;
            for (string code : this_round)
            {
                if (code == target)
                    return turn_count;
                for (char& wheel : code)
                {
                    const char original = wheel;
                    for (int shift : {1, 9})
                    {
                        wheel = '0' + (original - '0' + shift) % 10;
                        if (off_limits.insert(code).second)
                        {
                            next_round.push_back(code);
                            wheel = original;
                        }
                    }
                }
            }
            this_round = move(next_round);
        }
        return -1;
    }
};
