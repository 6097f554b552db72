class Solution:
    def jump(self, nums):
        self.memo = {}
        return self.go(nums, 0)

    def go(self, nums, pos):
        if pos >= len(nums) - 1:
            return 0
        if pos not in self.memo:
            best = 9999
            for step in range(1, nums[pos]):
                best = min(best, 1 + self.go(nums, pos + step))
            self.memo[pos] = best  # <- departs: `self.memo[2]` became 2, but the goal can be reached from index 2 in 1 move.
        return self.memo[pos]
# input: [2,2,2,2,0]
# returns: 4
# pointers: pos
# marks: none
# tables: self.memo
