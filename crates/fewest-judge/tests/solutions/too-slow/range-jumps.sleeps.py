# expect: asleep or waiting
def minJumps(arr):
    import time

    time.sleep(3600)
