class Solution:
    def minJumps(self, arr):
        same = defaultdict(list)
        for i, v in enumerate(arr):
            same[v].append(i)
        visited = set()

        def dfs(i):
            if i == len(arr) - 1:
                return 0
            if i < 0 or i in visited:
                return inf
            visited.add(i)
            best = min(dfs(i + 1), dfs(i - 1))
            for j in same[arr[i]]:
                best = min(best, dfs(j))
            return best + 1

        return dfs(0)
