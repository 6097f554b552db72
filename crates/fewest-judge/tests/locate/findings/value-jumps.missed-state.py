# expect: takes index 4 from `queue`, it does not put in index 3
def minJumps(arr):
    places = defaultdict(list)
    for at, value in enumerate(arr):
        places[value].append(at)
    moves, queue = {0: 0}, deque([0])
    while queue:
        at = queue.popleft()
        for to in [at + 1] + places.pop(arr[at], []):
            if to < len(arr) and to not in moves:
                moves[to] = moves[at] + 1
                queue.append(to)  # <- here
    return moves[len(arr) - 1]
