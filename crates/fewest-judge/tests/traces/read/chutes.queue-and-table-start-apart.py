# Its queue numbers the tiles from 1, and its table's first cell says that they count from 0.
def snakesAndLadders(board):
    flat = [-1] + board[1] + board[0][::-1]
    dist = [-1] * 5
    dist[0] = 0
    queue = [1]
    for cur in queue:
        for nxt in range(cur + 1, 5):
            if flat[nxt] != -1:
                nxt = flat[nxt]
            if dist[nxt] == -1:
                dist[nxt] = dist[cur] + 1
                queue.append(nxt)
    return dist[4]
# input: [[-1,3],[-1,-1]]
# returns: 0
