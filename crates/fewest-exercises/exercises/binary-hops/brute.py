from functools import cache


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        @cache
        def finishes(here: int) -> bool:
            if here >= len(s) or s[here] == "1":
                return False
            hops = range(minJump, maxJump + 1)
            return here == len(s) - 1 or any(finishes(here + hop) for hop in hops)

        return finishes(0)
