from collections import deque


class Solution:
    def canReach(self, arr: list[int], start: int) -> bool:
        seen = [False] * len(arr)
        seen[start] = True
        queue = deque([start])
        while queue:
            index = queue.popleft()
            if arr[index] == 0:
                return True
            for target in (index - arr[index], index + arr[index]):
                if 0 <= target < len(arr) and not seen[target]:
                    seen[target] = True  # Marked now, so that it is queued only once.
                    queue.append(target)
        return False
