def jump(nums):
    n = len(nums)
    came = [-1] * n
    came[0] = 0
    for i in range(n):
        for j in range(i + 1, min(n, i + nums[i] + 1)):
            if came[j] < 0:
                came[j] = i
    k, at = 1, n - 1
    while at:
        at, k = came[at], k + 1
    return k
# input: [2,1,2,1,1,1,1]
# returns: 5
# tables: came
