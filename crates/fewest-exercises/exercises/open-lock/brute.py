# A set of codes is an integer with one bit for each.
# A wheel is known by its place value.
EVERY_CODE = (1 << 10_000) - 1
SHOWING_ZERO = {
    unit: sum(1 << code for code in range(10_000) if code // unit % 10 == 0)
    for unit in (1, 10, 100, 1000)
}


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        alive = EVERY_CODE - sum({1 << int(code) for code in deadends})
        turns, within = 0, 1 & alive
        while not within >> int(target) & 1:
            grown = within
            for unit, zeros in SHOWING_ZERO.items():
                nines = zeros << 9 * unit
                grown |= (within & ~nines) << unit | (within & nines) >> 9 * unit
                grown |= (within & ~zeros) >> unit | (within & zeros) << 9 * unit
            if grown & alive == within:
                return -1
            turns, within = turns + 1, grown & alive
        return turns
