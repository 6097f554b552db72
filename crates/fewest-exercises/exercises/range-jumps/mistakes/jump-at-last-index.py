class Solution:
    def jump(self, nums: List[int]) -> int:
        jumps = end = far = 0
        for i, reach in enumerate(nums):
            far = max(far, i + reach)
            if i == end:
                jumps += 1
                end = far
        return jumps
