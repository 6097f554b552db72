# It counts from 0, and its mistake puts a 1 in the start's cell.
def minJumps(arr):
    dist = [0] * len(arr)
    queue = [0]
    while queue:
        i = queue.pop(0)
        for j in range(i + 1, min(i + arr[i] + 1, len(arr))):
            if dist[j] == 0:
                dist[j - 1] = dist[i] + 1
                queue.append(j)
    return dist[-1]
# input: [3,1,2,0,2,1]
# returns: 0
# tables: dist
