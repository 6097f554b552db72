def canReach(s, minJump, maxJump):
    dp = [True] + [False] * (len(s) - 1)
    for i in range(1, len(s)):
        for j in range(max(0, i - maxJump + 1), i - minJump + 1):
            if dp[j] and s[i] == "0":
                dp[i] = True
    return dp[-1]  # drawn: dp=true,false,true,false,true,false
# input: s = "010100", minJump = 2, maxJump = 3
# returns: false
# pointers: i j
# marks: none
# tables: dp
