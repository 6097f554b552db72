class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        track = [-1]
        for height, row in enumerate(reversed(board)):
            track.extend(reversed(row) if height % 2 else row)
        goal = len(track) - 1

        # Plays every game that never rests on a tile twice: exponentially many.
        def fewest_from(tile: int, played: set[int]) -> int:
            if tile == goal:
                return 0
            best = -1
            for landing in range(tile + 1, min(tile + 6, goal) + 1):
                end = landing if track[landing] == -1 else track[landing]
                if end not in played:
                    rest = fewest_from(end, played | {end})
                    if rest != -1 and (best == -1 or rest + 1 < best):
                        best = rest + 1
            return best

        return fewest_from(1, {1})
