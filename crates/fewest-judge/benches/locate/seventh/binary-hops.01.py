class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        # before[k] = how many of the first k stones we can stand on
        before = [0, 1]
        for pos in range(1, len(s)):
            first = max(0, pos - maxJump)
            last = pos - minJump
            standing = 0
            if s[pos] == "0" and last >= 0:
                sources = before[last] - before[first]
                if sources > 0:
                    standing = 1
            before.append(before[-1] + standing)
        return before[-1] > before[-2]
