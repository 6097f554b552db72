from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        # Unfold the grid, so that track[tile] is that tile's cell.
        track = [-1]
        for height, row in enumerate(reversed(board)):
            track.extend(reversed(row) if height % 2 else row)
        goal = len(track) - 1

        turns = [-1] * len(track)
        turns[1] = 0
        queue = deque([1])
        while queue:
            tile = queue.popleft()
            for landing in range(tile + 1, min(tile + 6, goal) + 1):
                end = landing if track[landing] == -1 else track[landing]
                if turns[end] == -1:
                    turns[end] = turns[tile] + 1
                    queue.append(end)
        return turns[goal]
