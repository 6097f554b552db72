# expect: `seen`
def canReach(arr, start):
    seen, stack = [], [start]
    while stack:
        at = stack.pop()
        if not 0 <= at < len(arr):
            continue
        if arr[at] == 0:
            return True
        if at not in seen:  # <- here
            seen.append(at)
            stack += [at - arr[at], at + arr[at]]
    return False
