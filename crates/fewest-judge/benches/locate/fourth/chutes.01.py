from collections import deque


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def cell(tile):
            r, c = divmod(tile - 1, n)
            if r % 2 == 1:
                c = n - 1 - c
            return board[n - 1 - r][c]

        dist = {1: 0}
        q = deque([1])
        while q:
            tile = q.popleft()
            if tile == n * n:
                return dist[tile]
            for roll in range(1, 6):
                nxt = tile + roll
                if nxt > n * n:
                    break
                if cell(nxt) != -1:
                    nxt = cell(nxt)
                if nxt not in dist:
                    dist[nxt] = dist[tile] + 1
                    q.append(nxt)
        return -1
