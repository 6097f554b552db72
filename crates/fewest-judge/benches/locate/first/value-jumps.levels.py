from collections import defaultdict, deque
from typing import List

class Solution:
    def minJumps(self, arr: List[int]) -> int:
        n = len(arr)
        where = defaultdict(list)
        for i, v in enumerate(arr):
            where[v].append(i)

        q = deque([0])
        visited = [False] * n
        visited[0] = True
        steps = 0
        while q:
            for _ in range(len(q)):
                i = q.popleft()
                if i == n - 1:
                    return steps
                for j in where[arr[i]] + [i - 1, i + 1]:
                    if 0 <= j < n and not visited[j]:
                        visited[j] = True
                        q.append(j)
                where[arr[i]] = []
                steps += 1
        return -1
