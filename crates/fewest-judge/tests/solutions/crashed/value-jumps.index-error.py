# expect: IndexError
# expect: "input":[0]
def second(arr):
    return arr[1]  # <- here


def minJumps(arr):
    return second(arr) + arr[99]
