from collections import deque


class Solution:
    def minimumJumps(self, forbidden: List[int], a: int, b: int, x: int) -> int:
        banned = set(forbidden)
        ceiling = x + a + b
        queue = deque([(0, False, 0)])
        seen = {(0, False)}
        while queue:
            place, came_back, jumps = queue.popleft()
            if place == x:
                return jumps
            choices = [(place + a, False)]
            if not came_back:
                choices.append((place - b, True))
            for state in choices:
                if 0 <= state[0] <= ceiling and state[0] not in banned and state not in seen:
                    seen.add(state)
                    queue.append((*state, jumps + 1))
        return -1
