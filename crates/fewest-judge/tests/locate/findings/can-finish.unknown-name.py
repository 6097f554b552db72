# expect: `farthest`
def canJump(nums):
    farthest = 0
    for at, reach in enumerate(nums):
        if at > farthset:  # <- here
            return False
        farthest = max(farthest, at + reach)
    return True
