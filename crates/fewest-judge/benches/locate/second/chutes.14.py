import heapq
import math


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        portals = {}
        label = 1
        columns = list(range(n))
        for r in range(n - 1, -1, -1):
            for c in columns:
                if board[r][c] != -1:
                    portals[label] = board[r][c]
                label += 1
            columns.reverse()

        # Dijkstra over the tiles
        cost = [math.inf] * (n * n + 1)
        cost[1] = 0
        heap = [(0, 1)]
        while heap:
            d, u = heapq.heappop(heap)
            if d > cost[u]:
                continue
            for die in range(1, 6):
                if u + die > n * n:
                    continue
                v = portals.get(u + die, u + die)
                if d + 1 < cost[v]:
                    cost[v] = d + 1
                    heapq.heappush(heap, (d + 1, v))
        return cost[n * n]
