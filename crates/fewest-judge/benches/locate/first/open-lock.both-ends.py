class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        closed = set(deadends)
        front, back = {'0000'}, {target}
        turns = 1
        while front and back:
            grown = set()
            for s in front:
                if s in closed:
                    continue
                if s in back:
                    return turns
                closed.add(s)
                for k, ch in enumerate(s):
                    up = (int(ch) + 1) % 10
                    down = abs(int(ch) - 1)
                    grown.add(f"{s[:k]}{up}{s[k + 1:]}")
                    grown.add(f"{s[:k]}{down}{s[k + 1:]}")
            turns += 1
            front, back = back, grown
        return -1
