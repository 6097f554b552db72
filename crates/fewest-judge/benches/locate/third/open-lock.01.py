class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        blocked = set(deadends)
        frontier = ["0000"]
        blocked.add("0000")
        turns = 0
        while frontier:
            upcoming = []
            for code in frontier:
                if code == target:
                    return turns
                for i, ch in enumerate(code):
                    for delta in (1, -1):
                        other = code[:i] + str((int(ch) + delta) % 10) + code[i + 1:]
                        if other not in blocked:
                            blocked.add(other)
                            upcoming.append(other)
            frontier = upcoming
            turns += 1
        return -1
