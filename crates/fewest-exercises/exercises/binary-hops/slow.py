class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [False] * len(s)
        reached[0] = True
        for index in range(len(s)):
            if reached[index]:
                # Neighbouring indices go over almost the same window again.
                for target in range(index + minJump, min(index + maxJump + 1, len(s))):
                    if s[target] == "0":
                        reached[target] = True
        return reached[-1]
