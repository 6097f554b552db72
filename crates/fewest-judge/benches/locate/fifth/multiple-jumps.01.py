from collections import defaultdict, deque


class Solution:
    def minJumps(self, arr: List[int]) -> int:
        n = len(arr)
        where = defaultdict(list)
        for i, v in enumerate(arr):
            where[abs(v)].append(i)
        top = max(where)
        dist = [-1] * n
        dist[0] = 0
        used = set()
        q = deque([0])
        while q:
            i = q.popleft()
            v = abs(arr[i])
            targets = [i - 1, i + 1]
            if v not in used:
                used.add(v)
                multiples = range(0, top, v) if v else [0]
                for m in multiples:
                    if m in where:
                        targets.extend(where.pop(m))
            for j in targets:
                if 0 <= j < n and dist[j] == -1:
                    dist[j] = dist[i] + 1
                    q.append(j)
        return dist[-1]
