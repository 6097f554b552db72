from collections import deque


class Solution:
    def canReach(self, arr, start):
        seen = {start}
        queue = deque([start])
        while queue:
            i = queue.popleft()
            for j in (i + arr[i], i - arr[i]):
                if 0 <= j < len(arr) and j not in seen:
                    if arr[j] == 0:
                        return True
                    seen.add(j)
                    queue.append(j)
        return False
