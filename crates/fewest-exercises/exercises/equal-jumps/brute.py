class Solution:
    def minJumps(self, arr: list[int]) -> int:
        def is_jump(i: int, j: int) -> bool:
            return arr[i] == arr[j]

        indices = range(len(arr))
        onward = [{j for j in indices if is_jump(i, j)} for i in indices]
        # The indices from which the last is within this many jumps.
        finishing = {len(arr) - 1}
        for jumps in range(len(arr)):
            if 0 in finishing:
                return jumps
            finishing |= {i for i in indices if onward[i] & finishing}
        return -1
