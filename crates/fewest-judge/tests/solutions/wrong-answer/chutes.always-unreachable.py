def snakesAndLadders(board):
    return -1
