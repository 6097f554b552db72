class Solution:
    def minJumps(self, arr: List[int]) -> int:
        n = len(arr)
        INF = 10 ** 9
        need = [INF] * n
        need[-1] = 0
        for i in reversed(range(n - 1)):
            options = need[i + 1:i + arr[i]]
            if options:
                need[i] = 1 + min(options)
        return need[0] if need[0] < INF else -1
