from collections import deque
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def cell(label):
            q, c = divmod(label - 1, n)
            r = n - 1 - q
            if r % 2 == 0:
                c = n - 1 - c
            return r, c

        todo = deque([(1, 0)])
        seen = {1}
        while todo:
            label, turns = todo.popleft()
            if label == n * n:
                return turns
            for nxt in range(label + 1, min(label + 6, n * n) + 1):
                r, c = cell(nxt)
                if board[r][c] != -1:
                    nxt = board[r][c]
                if nxt not in seen:
                    seen.add(nxt)
                    todo.append((nxt, turns + 1))
        return -1
