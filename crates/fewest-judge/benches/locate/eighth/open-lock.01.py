class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        blocked = set(deadends)
        blocked.add("0000")
        codes = [("0000", 0)]
        for code, turns in codes:
            if code == target:
                return turns
            for w, digit in enumerate(code):
                for shift in (1, 9):
                    turned = code[:w] + str((int(digit) + shift) % 10) + code[w + 1:]
                    if turned not in blocked:
                        blocked.add(turned)
                        codes.append((turned, turns + 1))
        return -1
