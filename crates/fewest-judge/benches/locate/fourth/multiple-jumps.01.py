from collections import defaultdict, deque


class Solution:
    def minJumps(self, arr: List[int]) -> int:
        n = len(arr)
        values = [abs(v) for v in arr]
        top = max(values)
        where = defaultdict(list)
        for i, v in enumerate(values):
            where[v].append(i)

        dist = [-1] * n
        dist[0] = 0
        used = set()
        q = deque([0])
        while q:
            i = q.popleft()
            v = values[i]
            targets = [i - 1, i + 1]
            if v not in used:
                used.add(v)
                targets += where.pop(0, [])
                if v > 0:
                    for m in range(v, top, v):
                        if m in where:
                            targets += where.pop(m)
            for j in targets:
                if 0 <= j < n and dist[j] < 0:
                    dist[j] = dist[i] + 1
                    q.append(j)
        return dist[n - 1]
