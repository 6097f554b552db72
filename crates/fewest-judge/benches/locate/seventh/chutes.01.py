class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        track = [None]
        backwards = False
        for row in reversed(board):
            if backwards:
                row = row.reverse()
            track.extend(row)
            backwards = not backwards
        end = len(track) - 1

        def land(t):
            return t if track[t] == -1 else track[t]

        known = {1}
        wave = {1}
        turns = 0
        while wave and end not in wave:
            wave = {land(t + d) for t in wave for d in range(1, 7) if t + d <= end}
            wave -= known
            known |= wave
            turns += 1
        return turns if wave else -1
