import sys
sys.setrecursionlimit(200000)

class Solution:
    def canReach(self, arr, start):
        return self.explore(arr, [start])

    def explore(self, arr, layer, seen=set()):
        if not layer:
            return False
        following = []
        for i in layer:
            if i < 0 or i >= len(arr) or i in seen:
                continue
            if arr[i] == 0:
                return True
            seen.add(i)
            following += [i - arr[i], i + arr[i]]
        return self.explore(arr, following, seen)
