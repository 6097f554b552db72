class Solution:
    def canReach(self, arr: List[int], start: int) -> bool:
        stack = [start]
        visited = set()
        while stack:
            i = stack.pop()
            if i in visited:
                continue
            visited.add(i)
            if arr[i] == 0:
                return True
            for j in (i + arr[i], i - arr[i]):
                if j < len(arr):
                    stack.append(j)
        return False
