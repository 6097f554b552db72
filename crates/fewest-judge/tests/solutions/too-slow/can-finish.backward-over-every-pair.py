# expect: behind a zero at the start
def canJump(nums):
    seen = set()

    def reachable(goal):
        seen.add(goal)
        for index in range(goal - 1, -1, -1):
            if index + nums[index] >= goal and index not in seen and reachable(index):
                return True
        return goal == 0

    return reachable(len(nums) - 1)
