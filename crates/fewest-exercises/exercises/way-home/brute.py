class Solution:
    def minimumJumps(self, forbidden: list[int], a: int, b: int, x: int) -> int:
        # A set of places is an integer with one bit for each. The line is at least
        # three times as long as the models' own, so that agreeing tests their ceiling.
        length = 3 * (max(forbidden) + a + b + x)
        free = (1 << length) - 1 - sum(1 << place for place in forbidden)

        # Where routes of at most this many jumps end, and those that may go back next.
        jumps, ends, may_go_back = 0, 1, 1
        while not ends >> x & 1:
            forward = (ends << a) & free
            back = (may_go_back >> b) & free
            grown = (ends | forward | back, may_go_back | forward)
            if grown == (ends, may_go_back):
                return -1
            ends, may_go_back = grown
            jumps += 1
        return jumps
