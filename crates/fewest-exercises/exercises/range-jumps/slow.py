class Solution:
    def minJumps(self, arr: list[int]) -> int:
        last = len(arr) - 1

        # Tries every sequence of jumps: exponentially many.
        def fewest_from(index: int) -> int:
            if index == last:
                return 0
            best = -1
            for target in range(index + 1, min(index + arr[index], last) + 1):
                rest = fewest_from(target)
                if rest != -1 and (best == -1 or rest + 1 < best):
                    best = rest + 1
            return best

        return fewest_from(0)
