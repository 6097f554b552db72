from collections import defaultdict, deque


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        groups: dict[int, list[int]] = defaultdict(list)
        for index, value in enumerate(arr):
            groups[abs(value)].append(index)
        largest = max(groups)

        jumps = [-1] * len(arr)
        jumps[0] = 0
        queue = deque([0])
        while queue:
            index = queue.popleft()
            value = abs(arr[index])
            targets = [index - 1, index + 1, *groups.pop(0, [])]
            # If this group has been dropped, so have those of all its multiples.
            if value in groups:
                for multiple in range(value, largest + 1, value):
                    if multiple in groups:
                        targets += groups.pop(multiple)
            for target in targets:
                if 0 <= target < len(arr) and jumps[target] == -1:
                    jumps[target] = jumps[index] + 1
                    queue.append(target)
        return jumps[-1]
