class Solution:
    def openLock(self, deadends, target):
        seen = set(deadends)
        q = deque([("0000", 0)])
        while q:
            code, steps = q.popleft()
            if code in seen:
                continue
            if code == target:
                return steps
            seen.add(code)
            for i, c in enumerate(code):
                for digit in (int(c) - 1, int(c) + 1):
                    if 0 <= digit <= 9:
                        q.append((code[:i] + str(digit) + code[i + 1 :], steps + 1))
        return -1
