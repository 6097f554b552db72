from collections import deque


class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        blocked = set(deadends)
        queue = deque([("0000", 0)])
        blocked.add("0000")
        while queue:
            code, turns = queue.popleft()
            if code == target:
                return turns
            for i in range(4):
                for delta in (1, -1):
                    digit = (int(code[i]) + delta) % 10
                    new_code = code[:i] + str(digit) + code[i + 1:]
                    if new_code not in blocked:
                        blocked.add(new_code)
                        queue.append((new_code, turns + 1))
        return -1
