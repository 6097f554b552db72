class Solution:
    def canReach(self, arr, start):
        seen = set()
        stack = [start]
        while stack:
            i = stack.pop()
            if arr[i] == 0:
                return True
            if i in seen:
                continue
            seen.add(i)
            if i + arr[i] < len(arr):
                stack.append(i + arr[i])
            if i - arr[i] > 0:
                stack.append(i - arr[i])
        return False
