from collections import deque


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        mags = [abs(v) for v in arr]
        biggest = max(mags)
        holders = {}
        for idx, m in enumerate(mags):
            holders.setdefault(m, []).append(idx)

        swept = set()
        jumps = {0: 0}
        dq = deque([0])
        while dq:
            idx = dq.popleft()
            m = mags[idx]
            options = [idx - 1, idx + 1]
            if m not in swept:
                swept.add(m)
                options += holders.pop(0, [])
                if m:
                    for mult in range(m, biggest, m):
                        if mult in holders:
                            options += holders.pop(mult)
            for o in options:
                if 0 <= o < len(arr) and o not in jumps:
                    jumps[o] = jumps[idx] + 1
                    dq.append(o)
        return jumps[len(arr) - 1]
