class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        track = []
        for height, row in enumerate(reversed(board)):
            track += row[::-1] if height & 1 else row
        goal = len(track) - 1

        def settle(tile):
            if track[tile] == -1:
                return tile
            return track[tile]

        known = {0}
        wave = {0}
        turns = 0
        while wave:
            if goal in wave:
                return turns
            wave = {
                settle(t)
                for here in wave
                for t in range(here + 1, min(here + 6, goal) + 1)
            } - known
            known |= wave
            turns += 1
        return -1
