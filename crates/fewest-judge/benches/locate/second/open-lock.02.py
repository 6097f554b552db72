from collections import deque


class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        def neighbours(code):
            for i, digit in enumerate(code):
                for delta in (-1, 1):
                    turned = digit + delta % 10
                    yield code[:i] + (turned,) + code[i + 1:]

        parse = lambda text: tuple(map(int, text))
        closed = set(map(parse, deadends))
        start, want = parse("0000"), parse(target)
        if start in closed:
            return -1
        closed.add(start)
        q = deque([(start, 0)])
        while q:
            code, turns = q.popleft()
            if code == want:
                return turns
            for nb in neighbours(code):
                if nb not in closed:
                    closed.add(nb)
                    q.append((nb, turns + 1))
        return -1
