# expect: has no entry point
def solve(board):
    return 1
