from collections import deque


class Solution:
    def minimumJumps(self, forbidden: list[int], a: int, b: int, x: int) -> int:
        blocked = set(forbidden)
        # A route that goes higher can be reordered to stay within this.
        ceiling = max(max(forbidden) + a, x) + b

        # A state is a place, and whether the jump onto it went back.
        seen = {(0, False)}
        queue = deque([(0, False, 0)])
        while queue:
            place, went_back, jumps = queue.popleft()
            if place == x:
                return jumps
            moves = [(place + a, False)]
            if not went_back:
                moves.append((place - b, True))
            for state in moves:
                target, back = state
                if (
                    0 <= target <= ceiling
                    and target not in blocked
                    and state not in seen
                ):
                    seen.add(state)
                    queue.append((target, back, jumps + 1))
        return -1
