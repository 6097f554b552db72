def jump(nums):
    jumps = cur_end = reach = 0
    for i in range(len(nums)):
        reach = max(reach, i + nums[i])
        if i == cur_end:
            jumps += 1
            cur_end = reach
    return jumps  # drawn: i=4 reach=4 cur_end=4
# input: [2,3,1,1,0]
# returns: 3
# pointers: cur_end reach i
# marks: none
# tables: none
