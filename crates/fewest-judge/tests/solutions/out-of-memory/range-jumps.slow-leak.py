def minJumps(arr):
    queue = [0]
    for at in queue:
        queue.append(at)
