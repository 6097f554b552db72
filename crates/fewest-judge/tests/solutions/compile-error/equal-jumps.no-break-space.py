# expect: Column 11 has a no-break space
def minJumps(arr):
    return 0  # <- here
