from collections import deque

UP = dict(zip("0123456789", "1234567890"))
DOWN = dict(zip("0123456789", "9012345678"))


class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        dead = set(deadends)
        depth = {"0000": 0}
        pending = deque(["0000"])
        while pending:
            lock = pending.pop()
            if lock == target:
                return depth[lock]
            for w in range(4):
                for table in (UP, DOWN):
                    child = lock[:w] + table[lock[w]] + lock[w + 1:]
                    if child in dead or child in depth:
                        continue
                    depth[child] = depth[lock] + 1
                    pending.append(child)
        return -1
