class Solution:
    def minimumJumps(self, forbidden, a, b, x):
        banned = set(forbidden)
        level = {(0, False)}
        seen = set(level)
        for steps in range(2001):
            if (x, False) in level or (x, True) in level:
                return steps
            moves = {(pos + a, False) for pos, _ in level}
            moves |= {(pos - b, True) for pos, back in level if not back}
            level = {m for m in moves if 0 <= m[0] <= 6000 and m[0] not in banned} - seen
            if not level:
                break
            seen |= level
        return -1
