# expect: reads standard input
# expect: EOFError
def minJumps(arr):
    return int(input())  # <- here
