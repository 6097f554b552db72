from collections import defaultdict, deque

def minJumps(arr):
    same = defaultdict(list)
    for i, v in enumerate(arr):
        same[v].append(i)
    how_far = {0: 0}
    todo = deque([0])
    while todo:
        p = todo.popleft()
        for w in same.pop(arr[p], []) + [p + 1]:
            if w < len(arr) and w not in how_far:
                how_far[w] = how_far[p] + 1  # <- departs: `how_far[4]` became 4, but index 4 can be reached in 2 moves.
                todo.append(w)
    return how_far[len(arr) - 1]
# input: [7,1,2,3,9,7,4,5,6,9]
# returns: 5
# pointers: i p w
# marks: todo
# tables: how_far
