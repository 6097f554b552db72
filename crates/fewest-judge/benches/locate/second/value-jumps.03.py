from collections import defaultdict


class Solution:
    def minJumps(self, arr: List[int]) -> int:
        if len(arr) == 1:
            return 0
        same = defaultdict(list)
        for idx, val in enumerate(arr):
            same[val].append(idx)

        front, back = {0}, {len(arr) - 1}
        seen_front, seen_back = {0}, {len(arr) - 1}
        jumps = 0
        while front and back:
            if len(front) > len(back):
                front, back = back, front
            jumps += 1
            grown = set()
            for idx in front:
                options = same[arr[idx]] + [idx + 1, idx - 1]
                same[arr[idx]] = []
                for other in options:
                    if other in seen_back:
                        return jumps
                    if 0 <= other < len(arr) and other not in seen_front:
                        seen_front.add(other)
                        grown.add(other)
            front = grown
        return -1
