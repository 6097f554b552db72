class Solution:
    def minJumps(self, arr: list[int]) -> int:
        A = [abs(x) for x in arr]
        n, M = len(A), max(A)
        at = {}
        for i, x in enumerate(A):
            at.setdefault(x, []).append(i)
        D = [-1] * n
        D[0] = 0
        Q = [0]
        used = set()
        for u in Q:
            x = A[u]
            to = [u - 1, u + 1] + at.pop(0, [])
            if x and x not in used:
                used.add(x)
                for m in range(x, M, x):
                    if m in at:
                        to += at.pop(m)
            for v in to:
                if 0 <= v < n and D[v] < 0:
                    D[v] = D[u] + 1
                    Q.append(v)
        return D[-1]
