import heapq


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        def estimate(code):
            gaps = [abs(int(p) - int(q)) for p, q in zip(code, target)]
            return sum(min(g, 10 - g) for g in gaps)

        jammed = set(deadends)
        spent = {"0000": 0}
        heap = [(estimate("0000"), 0, "0000")]
        while heap:
            _, g, code = heapq.heappop(heap)
            if code == target:
                return g
            if g > spent[code]:
                continue
            for w in range(4):
                for turn in (1, 9):
                    digit = (int(code[w]) + turn) % 10
                    new = code[:w] + str(digit) + code[w + 1:]
                    if new not in jammed and g + 1 < spent.get(new, 10 ** 6):
                        spent[new] = g + 1
                        heapq.heappush(heap, (g + 1 + estimate(new), g + 1, new))
        return -1
