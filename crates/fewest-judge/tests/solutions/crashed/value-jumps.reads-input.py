# expect: EOFError
def minJumps(arr):
    return int(input())  # <- here
