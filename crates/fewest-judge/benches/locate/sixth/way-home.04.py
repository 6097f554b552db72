import heapq


class Solution:
    def minimumJumps(self, forbidden: list[int], a: int, b: int, x: int) -> int:
        # A move is a jump forward, or a jump forward and then one back.
        banned = frozenset(forbidden)
        right_end = max(x, *forbidden) + a + b
        finished = set()
        heap = [(0, 0)]

        while heap:
            jumps, place = heapq.heappop(heap)
            if place == x:
                return jumps
            if place in finished:
                continue
            finished.add(place)

            ahead = place + a
            if ahead > right_end or ahead in banned:
                continue
            heapq.heappush(heap, (jumps + 1, ahead))

            behind = ahead - b
            if behind >= 0 and behind not in banned:
                heapq.heappush(heap, (jumps + 1, behind))

        return -1
