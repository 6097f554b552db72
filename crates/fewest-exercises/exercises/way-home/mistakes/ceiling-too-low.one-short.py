class Solution:
    def minimumJumps(self, forbidden, a, b, x):
        limit = 2000 + a + b
        seen = {(f, back) for f in forbidden for back in (0, 1)}
        level, steps = [(0, 0)], 0
        while level:
            following = []
            for pos, back in level:
                if pos == x:
                    return steps
                for state in [(pos + a, 0)] if back else [(pos + a, 0), (pos - b, 1)]:
                    if 0 <= state[0] < limit and state not in seen:
                        seen.add(state)
                        following.append(state)
            level, steps = following, steps + 1
        return -1
