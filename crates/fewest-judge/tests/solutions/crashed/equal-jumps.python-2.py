# expect: Python 2
def minJumps(arr):
    return len(xrange(3))  # <- here
