LIMIT = 7

class Node:
    def __init__(self, at):
        self.at = at

    @property
    def loud(self):
        print("a property ran")

    def __repr__(self):
        print("repr ran")

class Solution:
    def minJumps(self, arr):
        self.best = inf
        seen, pairs, node = {3, 1}, deque([(1, 2)]), Node(4)
        groups, costs = defaultdict(list, {5: [0]}), {(0, 1): None}
        word, huge, evens = 'é"', 1 << 70, (it for it in arr)
        long, wide, ring = [0] * 100_000, [[0] * 400] * 400, []
        ring.append(ring)
        # sees: {"seen": [1,3], "pairs": [[1,2]], "node": {"at":4}, "groups": {"5":[0]}, "costs": {"[0,1]":null}}
        # sees: {"word": "é\"", "huge": "1180591620717411303424", "evens": "<generator>", "self.best": "inf", "LIMIT": 7}
        # cut: long
        # cut: wide
        # cut: ring
        return next(evens)

# input: [0]
# calls: minJumps/0 __init__/1
# returns: 0
