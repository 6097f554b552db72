from collections import deque

class Solution:
    def minJumps(self, arr):
        dist = {0: 0}  # only: {"arr": [1,1]}
        queue = deque([0])
        while queue:
            at = queue.popleft()
            print("at", at)
            for to in range(at + 1, min(at + arr[at] + 1, len(arr))):
                dist[to] = dist[at] + 1  # sees: {"at": 0, "to": 1, "queue": []}
                queue.append(to)
        return dist[len(arr) - 1]  # only: {"arr": [1,1], "dist": {"0":0,"1":1}, "queue": [], "at": 1, "to": 1}

print("loaded")
# input: [1,1]
# lines: 5 6 7 8 9 10 11 12 10 7 8 9 10 7 13
# calls: minJumps/0
# prints: "loaded\nat 0\nat 1\n"
# returns: 1
