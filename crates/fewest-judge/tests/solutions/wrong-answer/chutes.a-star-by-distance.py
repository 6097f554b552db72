def snakesAndLadders(board):
    cells = [0] + [c for i, row in enumerate(board[::-1]) for c in row[:: -1 if i % 2 else 1]]
    last = len(cells) - 1
    heap, seen = [(0, 0, 1)], set()
    while heap:
        _, turns, at = heappop(heap)
        if at == last:
            return turns
        if at not in seen:
            seen.add(at)
            for to in range(at + 1, min(at + 6, last) + 1):
                end = cells[to] if cells[to] > 0 else to
                heappush(heap, (turns + 1 + (last - end) // 100, turns + 1, end))
    return -1
