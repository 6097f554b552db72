# expect: `go` is called
def canJump(nums):
    def go(at):  # <- here
        if at >= len(nums) - 1:
            return True
        return any(go(at + hop) for hop in range(1, nums[at] + 1))

    return go(0)
