# expect: returns `None`
def canJump(nums):
    far = 0
    for at, reach in enumerate(nums):
        if at > far:
            return False
        far = max(far, at + reach)  # <- here
