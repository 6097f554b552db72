class Solution:
    def minJumps(self, A):
        g = {}
        for i, a in enumerate(A):
            g.setdefault(a, []).append(i)
        d = [0] + [None] * (len(A) - 1)
        bfs = [0]
        for i in bfs:
            for j in [i + 1, i - 1] + g.pop(A[i], []):
                if j < len(A) and d[j] is None:
                    d[j] = d[i] + 1
                    bfs.append(j)
        return d[-1]
