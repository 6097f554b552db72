class Solution:
    def canReach(self, arr: List[int], start: int) -> bool:
        tried = set()
        stack = [start]
        while stack:
            spot = stack.pop()
            if spot >= len(arr) or spot in tried:
                continue
            hop = arr[spot]
            if hop == 0:
                return True
            tried.add(spot)
            stack.extend([spot + hop, spot - hop])
        return False
