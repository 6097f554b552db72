class Solution:
    def canJump(self, nums):
        n = len(nums)
        good = [False] * n
        good[-1] = True
        for i in range(n - 2, -1, -1):
            for j in range(1, nums[i] + 1):
                if i + j < n and good[i + j]:
                    good[i] = True
                    break
        return good[0]
