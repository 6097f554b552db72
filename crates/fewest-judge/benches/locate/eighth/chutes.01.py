class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        track = [None]
        backwards = False
        for row in board[::-1]:
            if backwards:
                reversed(row)
            track += row
            backwards = not backwards

        finish = len(track) - 1
        been = {1}
        wave = {1}
        turns = 0
        while wave:
            if finish in wave:
                return turns
            following = set()
            for tile in wave:
                for t in range(tile + 1, min(tile + 6, finish) + 1):
                    following.add(t if track[t] == -1 else track[t])
            wave = following - been
            been |= wave
            turns += 1
        return -1
