# It counts to the goal, and by chance its first cell is the distance from the start.
def minJumps(arr):
    memo = {}
    def go(i):
        if i >= len(arr) - 2:
            return 0
        if i not in memo:
            memo[i] = min((go(i + k) + 1 for k in range(1, arr[i] + 1)), default=999)
        return memo[i]
    return go(0)
# input: [3,3,2,2,0,2,3]
# returns: 2
# tables: memo
