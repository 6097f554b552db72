from collections import deque


class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        dead = set(deadends)
        seen = {"0000"}
        q = deque([("0000", 0)])
        while q:
            code, turns = q.popleft()
            if code == target:
                return turns
            for i in range(4):
                for step in (1, -1):
                    digit = (int(code[i]) + step) % 10
                    new = code[:i] + str(digit) + code[i + 1:]
                    if new not in seen and new not in dead:
                        seen.add(new)
                        q.append((new, turns + 1))
        return -1
