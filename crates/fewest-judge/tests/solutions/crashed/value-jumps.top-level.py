# expect: "input":null
def minJumps(arr):
    return 0


LIMIT = undefined_name  # <- here
