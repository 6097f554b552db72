import sys
sys.setrecursionlimit(200000)


class Solution:
    def canReach(self, arr: List[int], start: int) -> bool:
        return self.explore(arr, [start])

    def explore(self, arr, stack, tried=set()):
        while stack:
            i = stack.pop()
            if i < 0 or i >= len(arr) or i in tried:
                continue
            if arr[i] == 0:
                return True
            tried.add(i)
            stack += [i - arr[i], i + arr[i]]
        return False
