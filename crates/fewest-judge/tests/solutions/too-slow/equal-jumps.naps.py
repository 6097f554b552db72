# expect: asleep or waiting
import time


def minJumps(arr):
    time.sleep(0.004)
    return 0 if len(arr) == 1 else 1 if arr[0] == arr[-1] else -1
