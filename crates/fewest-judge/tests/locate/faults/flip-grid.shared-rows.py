# expect: for _ in range
def minFlips(mat):
    rows, cols = len(mat), len(mat[0])
    best = -1
    for chosen in range(1 << rows * cols):
        lit = [[0] * cols] * rows  # <- here
        for cell in range(rows * cols):
            if chosen >> cell & 1:
                r, c = divmod(cell, cols)
                for y, x in (r, c), (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= y < rows and 0 <= x < cols:
                        lit[y][x] ^= 1
        flips = bin(chosen).count("1")
        if lit == mat and (best < 0 or flips < best):
            best = flips
    return best
