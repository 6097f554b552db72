def jump(nums):
    best = [0] * len(nums)
    for i in range(len(nums)):
        best[i] = max(best[i - 1] if i else 0, i + nums[i])
    at, count = 0, 1
    while at < len(nums) - 1:
        at = best[at]
        count += 1
    return count
# input: [1,2,1,1,1,0]
# returns: 5
# pointers: i at
# marks: none
# tables: best
