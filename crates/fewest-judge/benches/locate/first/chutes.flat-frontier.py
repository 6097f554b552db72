class Solution:
    def snakesAndLadders(self, board):
        # unroll the board into one track
        track = [0]
        for k, row in enumerate(board[::-1]):
            if k & 1:
                reversed(row)
            track.extend(row)
        last = len(track) - 1
        frontier, visited, moves = [1], {1}, 0
        while frontier:
            moves += 1
            fresh = []
            for pos in frontier:
                for die in range(1, 7):
                    if pos + die > last:
                        break
                    to = track[pos + die] if track[pos + die] > 0 else pos + die
                    if to == last:
                        return moves
                    if to not in visited:
                        visited.add(to)
                        fresh.append(to)
            frontier = fresh
        return -1
