class Solution:
    def minJumps(self, arr):
        n = len(arr)
        if n <= 2:
            return 0
        same = defaultdict(list)
        for i, v in enumerate(arr):
            same[v].append(i)
        q = deque([(0, 0)])
        seen = {0}
        while q:
            i, steps = q.popleft()
            if i == n - 1:
                return steps
            for j in same.pop(arr[i], []) + [i - 1, i + 1]:
                if 0 <= j < n and j not in seen:
                    seen.add(j)
                    q.append((j, steps + 1))
        return -1
