from dataclasses import dataclass


@dataclass
class Unused:
    field: int


class Solution:
    def jump(self, nums: List[int]) -> int:
        self.nums = nums
        return self.minJumps(0)

    @cache
    def minJumps(self, i: int) -> int:
        if i >= len(self.nums) - 1:
            return 0
        reach = range(i + 1, i + self.nums[i] + 1)
        if len(self.nums) - 1 in reach:
            return 1
        return 1 + min(map(self.minJumps, reach), default=inf)


if __name__ == "__main__":
    raise RuntimeError("the judge imports the file")
