# expect: The right solution's search does
def openLock(deadends, target):
    seen = set(deadends)
    if "0000" in seen:
        return -1
    seen.add("0000")
    queue = deque([("0000", 0)])
    while queue:
        code, turns = queue.popleft()
        if code == target:
            return turns
        for wheel in range(4):
            turned = code[:wheel] + str((int(code[wheel]) + 1) % 10) + code[wheel + 1 :]
            if turned not in seen:
                seen.add(turned)
                queue.append((turned, turns + 1))  # <- here
    return -1
