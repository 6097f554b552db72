class Solution:
    def minJumps(self, arr: list[int]) -> int:
        jumps = 0
        window_end = 0  # The last index that this many jumps can reach.
        farthest = 0  # The last index that one more jump can reach.
        for index in range(len(arr) - 1):
            farthest = max(farthest, index + arr[index])
            if index == window_end:
                if farthest == index:
                    return -1
                jumps += 1
                window_end = farthest
        return jumps
