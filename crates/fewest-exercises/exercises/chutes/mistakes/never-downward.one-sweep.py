def snakesAndLadders(board):
    cells = [None]
    for i, row in enumerate(board[::-1]):
        cells += row[::-1] if i % 2 else row
    last = len(cells) - 1
    dp = [inf] * (last + 1)
    dp[1] = 0
    for i in range(1, last):
        for j in range(i + 1, min(i + 6, last) + 1):
            dest = j if cells[j] == -1 else cells[j]
            dp[dest] = min(dp[dest], dp[i] + 1)
    return dp[last] if dp[last] < inf else -1
