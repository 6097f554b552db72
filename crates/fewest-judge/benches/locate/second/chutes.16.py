class Solution:
    def snakesAndLadders(self, board):
        track = [0]
        for k, row in enumerate(board[::-1]):
            if k & 1:
                reversed(row)
            track.extend(row)
        last = len(track) - 1
        level, seen, rolls = [1], {1}, 0
        while level:
            rolls += 1
            fresh = []
            for p in level:
                for d in (1, 2, 3, 4, 5, 6):
                    t = p + d
                    if t > last:
                        break
                    if track[t] > 0:
                        t = track[t]
                    if t == last:
                        return rolls
                    if t not in seen:
                        seen.add(t)
                        fresh.append(t)
            level = fresh
        return -1
