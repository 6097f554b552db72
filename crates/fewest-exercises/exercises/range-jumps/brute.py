from functools import cache
from typing import Optional


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        @cache
        def fewest_from(here: int) -> Optional[int]:
            if here == len(arr) - 1:
                return 0
            onward = [
                fewest_from(there)
                for there in range(here + 1, len(arr))
                if there - here <= arr[here]
            ]
            return min((rest + 1 for rest in onward if rest is not None), default=None)

        fewest = fewest_from(0)
        return -1 if fewest is None else fewest
