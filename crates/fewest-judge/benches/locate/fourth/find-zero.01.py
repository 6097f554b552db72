class Solution:
    def canReach(self, arr: List[int], start: int) -> bool:
        stack = [start]
        visited = set()
        while stack:
            i = stack.pop()
            if i >= len(arr) or i in visited:
                continue
            if arr[i] == 0:
                return True
            visited.add(i)
            stack.append(i + arr[i])
            stack.append(i - arr[i])
        return False
