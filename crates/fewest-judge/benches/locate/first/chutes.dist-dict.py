import collections

class Solution(object):
    def getValue(self, board, square):
        size = len(board)
        row = (square - 1) // size
        col = (square - 1) % size
        if row % 2 == 1:
            col = size - col - 1
        return board[size - row - 1][col]

    def snakesAndLadders(self, board):
        goal = len(board) ** 2
        dist = {1: 0}
        queue = collections.deque()
        queue.append(1)
        while len(queue) > 0:
            current = queue.pop()
            for roll in range(1, 6):
                square = current + roll
                if square > goal:
                    continue
                value = self.getValue(board, square)
                if value != -1:
                    square = value
                if square not in dist:
                    dist[square] = dist[current] + 1
                    queue.append(square)
        return dist.get(goal, -1)
