from collections import deque


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        jumps = [-1] * len(arr)
        jumps[0] = 0
        queue = deque([0])
        while queue:
            index = queue.popleft()
            # Searches the whole array for every index: quadratic.
            for target, value in enumerate(arr):
                linked = abs(target - index) == 1 or value == arr[index]
                if linked and jumps[target] == -1:
                    jumps[target] = jumps[index] + 1
                    queue.append(target)
        return jumps[-1]
