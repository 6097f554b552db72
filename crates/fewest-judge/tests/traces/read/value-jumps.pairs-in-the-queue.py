class Solution:
    def minJumps(self, arr):
        q = [(0, 1)]
        seen = [False] * len(arr)
        seen[0] = True
        while q:
            node, cost = q.pop(0)  # drawn: q=4 seen=0,1,2,3,4
            if node == len(arr) - 1:
                return cost
            for other in range(len(arr)):
                if not seen[other] and (abs(other - node) == 1 or arr[other] == arr[node]):
                    seen[other] = True
                    q.append((other, cost + 1))
# input: [7,1,2,7,3]
# returns: 3
# pointers: node other
# marks: q seen
# tables: none
