class Solution:
    def openLock(self, deadends, target):
        seen = set(deadends)
        level = {"0000"} - seen
        # Four wheels of ten digits.
        for steps in range(41):
            if target in level:
                return steps
            seen |= level
            level = {
                code[:i] + str((int(code[i]) + d) % 10) + code[i + 1 :]
                for code in level
                for i in range(4)
                for d in (1, -1)
            } - seen
        return -1
