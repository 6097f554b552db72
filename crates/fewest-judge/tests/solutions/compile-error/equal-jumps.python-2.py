# expect: Python 2
def minJumps(arr):
    print arr  # <- here
