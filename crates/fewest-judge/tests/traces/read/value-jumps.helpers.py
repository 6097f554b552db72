def linked(arr, a, b):
    return abs(a - b) == 1 or arr[a] == arr[b]  # drawn: dist=0,1,1,2,3 queue= i=1

def reach(table, todo, target, moves):
    table[target] = moves  # <- departs: `dist[4]` became 3, but index 4 can be reached in 2 moves.
    todo.append(target)  # drawn: dist=0,1,1,2,3 queue=1 target=4

def minJumps(arr):
    dist = [0] + [-1] * (len(arr) - 1)
    queue = [0]
    while queue:
        i = queue.pop()
        for j in range(len(arr)):
            if linked(arr, i, j) and dist[j] < 0:
                reach(dist, queue, j, dist[i] + 1)
    return dist[-1]
# input: [0,1,0,2,1]
# returns: 3
# marks: queue
# tables: dist
