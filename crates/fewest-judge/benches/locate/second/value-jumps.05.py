from collections import deque


class Solution:
    def minJumps(self, arr: List[int]) -> int:
        n = len(arr)
        where = dict.fromkeys(arr, [])
        for i, v in enumerate(arr):
            where[v].append(i)

        dist = [-1] * n
        dist[0] = 0
        dq = deque([0])
        while dq:
            i = dq.popleft()
            for j in where.pop(arr[i], []) + [i - 1, i + 1]:
                if 0 <= j < n and dist[j] < 0:
                    dist[j] = dist[i] + 1
                    dq.append(j)
        return dist[-1]
