class Solution:
    UP = dict(zip("0123456789", "1234567890"))
    DOWN = dict(zip("1234567890", "0123456789"))

    def turns(self, code):
        for wheel, digit in enumerate(code):
            for table in (self.UP, self.DOWN):
                yield code[:wheel] + table[digit] + code[wheel + 1:]

    def openLock(self, deadends: list[str], target: str) -> int:
        closed = set(deadends)
        if "0000" in closed:
            return -1
        near = {"0000"}
        far = set(target)
        moves = 0
        while near and far:
            if near & far:
                return moves
            if len(near) > len(far):
                near, far = far, near
            closed |= near
            near = {nxt for code in near for nxt in self.turns(code) if nxt not in closed}
            moves += 1
        return -1
