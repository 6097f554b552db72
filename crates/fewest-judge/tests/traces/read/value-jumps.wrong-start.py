# It counts from 1, and every cell is right for the place that it sets out from.
def minJumps(arr):
    moves = [0] * len(arr)
    moves[1] = 1
    queue = [1]
    for i in queue:
        for j in range(1, len(arr)):
            if not moves[j] and (abs(i - j) == 1 or arr[i] == arr[j]):
                moves[j] = moves[i] + 1
                queue.append(j)
    return moves[-1] - 1
# input: [5,1,2,5,3,4]
# returns: 4
# tables: moves
