def minJumps(arr):
    return len([0] * 10**13)
