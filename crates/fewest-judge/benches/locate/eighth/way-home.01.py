from collections import deque


class Solution:
    def minimumJumps(self, forbidden: List[int], a: int, b: int, x: int) -> int:
        banned = set(forbidden)
        ceiling = min(x, max(forbidden)) + a + b
        count = {(0, False): 0}
        states = deque(count)
        while states:
            state = states.popleft()
            place, went_back = state
            if place == x:
                return count[state]
            moves = [(place + a, False)]
            if not went_back:
                moves.append((place - b, True))
            for move in moves:
                if 0 <= move[0] <= ceiling and move[0] not in banned and move not in count:
                    count[move] = count[state] + 1
                    states.append(move)
        return -1
