# expect: printing takes time
# expect: at the top
# not: much faster
print("at the top")


def minJumps(arr):
    for index, value in enumerate(arr):
        print(index, value)
    return 0 if len(arr) == 1 else 1 if arr[0] == arr[-1] else -1
