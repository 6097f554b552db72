import collections


class Side:
    def __init__(self, origin):
        self.cost = {origin: 0}
        self.rim = [origin]
        self.spent = set()


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        if len(arr) < 2:
            return 0
        same = collections.defaultdict(list)
        for k, v in enumerate(arr):
            same[v].append(k)

        me, you = Side(0), Side(len(arr) - 1)
        while True:
            if len(me.rim) > len(you.rim):
                me, you = you, me
            old, me.rim = me.rim, []
            for k in old:
                exits = [k + 1, k - 1]
                if arr[k] not in me.spent:
                    me.spent.add(arr[k])
                    exits.extend(same[arr[k]])
                for j in exits:
                    if j in you.cost:
                        return me.cost[k] + you.cost[j]
                    if 0 <= j < len(arr) and j not in me.cost:
                        me.cost[j] = me.cost[k] + 1
                        me.rim.append(j)
