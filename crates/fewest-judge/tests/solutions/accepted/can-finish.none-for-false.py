def canJump(nums):
    far = 0
    for at, reach in enumerate(nums):
        if at > far:
            return
        far = max(far, at + reach)
    return True
