from collections import deque


class Solution:
    def canReach(self, arr, start):
        seen = set()
        queue = deque([start])
        while queue:
            i = queue.popleft()
            if arr[i] == 0:
                return True
            if i in seen:
                return False
            seen.add(i)
            queue.extend(j for j in (i - arr[i], i + arr[i]) if 0 <= j < len(arr))
        return False
