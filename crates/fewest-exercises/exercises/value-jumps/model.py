from collections import defaultdict, deque


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        groups: dict[int, list[int]] = defaultdict(list)
        for index, value in enumerate(arr):
            groups[value].append(index)

        jumps = [-1] * len(arr)
        jumps[0] = 0
        queue = deque([0])
        while queue:
            index = queue.popleft()
            # Once used, a group has nothing more to offer, so it is dropped.
            group = groups.pop(arr[index], [])
            for target in (index - 1, index + 1, *group):
                if 0 <= target < len(arr) and jumps[target] == -1:
                    jumps[target] = jumps[index] + 1
                    queue.append(target)
        return jumps[-1]
