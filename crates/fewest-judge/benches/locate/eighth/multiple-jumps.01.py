from collections import deque


class Solution:
    def minJumps(self, arr: List[int]) -> int:
        sizes = [abs(v) for v in arr]
        top = max(sizes)
        holders = {}
        for i, v in enumerate(sizes):
            holders.setdefault(v, []).append(i)
        jumps = {0: 0}
        expanded = set()
        q = deque([0])
        while q:
            i = q.popleft()
            v = sizes[i]
            options = [i - 1, i + 1]
            if v not in expanded:
                expanded.add(v)
                multiples = range(0, top, v) if v else [0]
                for m in multiples:
                    options += holders.pop(m, [])
            for j in options:
                if 0 <= j < len(arr) and j not in jumps:
                    jumps[j] = jumps[i] + 1
                    q.append(j)
        return jumps[len(arr) - 1]
