class Solution:
    def openLock(self, deadends, target):
        seen = set(deadends)
        if "0000" in seen:
            return -1
        seen.add("0000")
        q = deque(["0000"])
        steps = 0
        while q:
            code = q.popleft()
            if code == target:
                return steps
            steps += 1
            for i in range(4):
                for d in (1, -1):
                    nxt = code[:i] + str((int(code[i]) + d) % 10) + code[i + 1 :]
                    if nxt not in seen:
                        seen.add(nxt)
                        q.append(nxt)
        return -1
