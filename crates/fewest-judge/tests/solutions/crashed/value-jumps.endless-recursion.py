# expect: RecursionError
@cache
def deeper(i):
    return deeper(i + 1)  # <- here


def minJumps(arr):
    return deeper(0)
