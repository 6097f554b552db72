# expect: on a 4×4 board
def snakesAndLadders(board):
    while True:
        pass
