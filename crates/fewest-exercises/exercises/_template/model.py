def fewestHops(stones: list[int], hop: int) -> int:
    moves = {0: 0}
    for stone in range(1, len(stones)):
        before = [moves[start] for start in (stone - 1, stone - hop) if start in moves]
        if before and stones[stone] == 0:
            moves[stone] = min(before) + 1
    return moves.get(len(stones) - 1, -1)
