from collections import deque


class Solution:
    def canReach(self, arr, start):
        seen = set()
        queue = deque([start])
        while queue:
            i = queue.popleft()
            if arr[i] == 0:
                return True
            seen.add(i)
            for j in (i - arr[i], i + arr[i]):
                if 0 <= j < len(arr) and j not in seen:
                    queue.append(j)
        return False
