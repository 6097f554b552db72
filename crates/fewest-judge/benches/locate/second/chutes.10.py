from collections import deque

class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        size = len(board)
        goal = size * size

        def locate(tile):
            up, across = divmod(tile - 1, size)
            row = size - 1 - up
            if row % 2 == 0:
                across = size - 1 - across
            return row, across

        todo = deque([(1, 0)])
        been = {1}
        while todo:
            tile, turns = todo.popleft()
            if tile == goal:
                return turns
            for landing in range(tile + 1, min(tile + 6, goal) + 1):
                r, c = locate(landing)
                rest = landing if board[r][c] == -1 else board[r][c]
                if rest not in been:
                    been.add(rest)
                    todo.append((rest, turns + 1))
        return -1
