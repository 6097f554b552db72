class Solution:
    def minJumps(self, arr):
        n = len(arr)
        links = [[i - 1, i + 1] for i in range(n)]
        latest = {}
        for i, v in enumerate(arr):
            if v in latest:
                links[i].append(latest[v])
                links[latest[v]].append(i)
            latest[v] = i
        q = deque([(0, 0)])
        seen = {0}
        while q:
            i, steps = q.popleft()
            if i == n - 1:
                return steps
            for j in links[i]:
                if 0 <= j < n and j not in seen:
                    seen.add(j)
                    q.append((j, steps + 1))
        return -1
