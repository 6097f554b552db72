class Solution:
    def canReach(self, s, minJump, maxJump):
        farthest = 0
        for i, c in enumerate(s):
            if i > farthest:
                return False
            if c == "0":
                farthest = i + maxJump
        return s[-1] == "0"
