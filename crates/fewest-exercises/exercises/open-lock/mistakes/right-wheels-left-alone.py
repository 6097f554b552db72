class Solution:
    def openLock(self, deadends, target):
        seen = set(deadends)
        if "0000" in seen:
            return -1
        q = deque([("0000", 0)])
        while q:
            code, steps = q.popleft()
            if code == target:
                return steps
            for i in range(4):
                if code[i] == target[i]:
                    continue
                for d in (1, -1):
                    nxt = code[:i] + str((int(code[i]) + d) % 10) + code[i + 1 :]
                    if nxt not in seen:
                        seen.add(nxt)
                        q.append((nxt, steps + 1))
        return -1
