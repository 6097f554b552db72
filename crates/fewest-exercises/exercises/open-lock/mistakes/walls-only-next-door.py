class Solution:
    def openLock(self, deadends, target):
        dead = set(deadends)
        if "0000" in dead:
            return -1
        if target == "0000":
            return 0

        def cost(code, goal):
            gaps = (abs(int(c) - int(g)) for c, g in zip(code, goal))
            return sum(min(gap, 10 - gap) for gap in gaps)

        def around(code):
            for i in range(4):
                for d in (1, -1):
                    nxt = code[:i] + str((int(code[i]) + d) % 10) + code[i + 1 :]
                    if nxt not in dead:
                        yield nxt

        if cost("0000", target) == 1:
            return 1
        routes = [cost(first, last) + 2 for first in around("0000") for last in around(target)]
        return min(routes, default=-1)
