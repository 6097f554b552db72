class Solution:
    def minimumJumps(self, forbidden: List[int], a: int, b: int, x: int) -> int:
        LIMIT = 6000
        fwd_done = set(forbidden) | {0}
        bwd_done = set(forbidden) | {0}
        layer = [(0, 1)]
        ans = 0
        while layer:
            ans += 1
            nxt = []
            for p, direction in layer:
                f, k = p + a, p - b
                if f <= LIMIT and f not in fwd_done:
                    if f == x:
                        return ans
                    fwd_done.add(f)
                    nxt.append((f, 1))
                if direction == 1 and k >= 0 and k not in bwd_done:
                    if k == x:
                        return ans
                    bwd_done.add(k)
                    nxt.append((k, -1))
            layer = nxt
        return -1
