from collections import deque

NEXT_TO = {
    str(digit): (str((digit + 1) % 10), str((digit - 1) % 10)) for digit in range(10)
}


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        # A dead end and a code already seen are alike: neither is to be entered.
        closed = set(deadends)
        if "0000" in closed:
            return -1
        closed.add("0000")
        queue = deque([("0000", 0)])
        while queue:
            code, turns = queue.popleft()
            if code == target:
                return turns
            for wheel in range(4):
                for digit in NEXT_TO[code[wheel]]:
                    turned = code[:wheel] + digit + code[wheel + 1 :]
                    if turned not in closed:
                        closed.add(turned)
                        queue.append((turned, turns + 1))
        return -1
