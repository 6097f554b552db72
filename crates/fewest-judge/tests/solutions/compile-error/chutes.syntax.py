# expect: SyntaxError
def snakesAndLadders(board):
    return 1 +  # <- here
