# expect: is not the number
def canReach(s, minJump, maxJump):
    reached = {0}
    for at in range(1, len(s)):
        if s[at] == 0:  # <- here
            if any(at - hop in reached for hop in range(minJump, maxJump + 1)):
                reached.add(at)
    return len(s) - 1 in reached
