# expect: groups-never-cleared
# expect: at each end
def minJumps(arr):
    same = defaultdict(list)
    for index, value in enumerate(arr):
        same[value].append(index)
    near, far = {0}, {len(arr) - 1}
    seen, jumps = near | far, 0
    while near != far:
        if len(near) > len(far):
            near, far = far, near
        jumps += 1
        following = set()
        for index in near:
            for target in [index - 1, index + 1] + same[arr[index]]:
                if target in far:
                    return jumps
                if 0 <= target < len(arr) and target not in seen:
                    seen.add(target)
                    following.add(target)
        near = following
    return 0
