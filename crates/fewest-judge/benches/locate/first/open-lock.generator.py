from collections import deque

class Solution:
    def openLock(self, deadends, target):
        def neighbours(code):
            for i in range(4):
                digit = int(code[i])
                for step in (1, -1):
                    yield code[:i] + str((digit + step) % 10) + code[i + 1:]

        seen = set(deadends)
        seen.add("0000")
        q = deque([("0000", 0)])
        while q:
            code, turns = q.popleft()
            if code == target:
                return turns
            for other in neighbours(code):
                if other not in seen:
                    seen.add(other)
                    q.append((other, turns + 1))
        return -1
