class Solution:
    def canReach(self, s, minJump, maxJump):
        i = 0
        while i < len(s) - 1:
            i = s.rfind("0", i + minJump, i + maxJump + 1)
            if i == -1:
                return False
        return True
