class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [False] * len(s)
        reached[0] = True
        takeoffs = 0  # The reached indices from index - maxJump to index - minJump.
        for index in range(minJump, len(s)):
            if reached[index - minJump]:
                takeoffs += 1
            if index > maxJump and reached[index - maxJump - 1]:
                takeoffs -= 1
            reached[index] = takeoffs > 0 and s[index] == "0"
        return reached[-1]
