class Solution:
    def canReach(self, s, minJump, maxJump):
        last = len(s) - 1
        low = high = 0
        while low <= last:
            zeros = [i for i in range(low, min(high, last) + 1) if s[i] == "0"]
            if not zeros:
                return False
            if zeros[-1] == last:
                return True
            low, high = max(zeros[0] + minJump, high + 1), zeros[-1] + maxJump
        return False
