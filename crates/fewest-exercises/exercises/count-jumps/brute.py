class Solution:
    def countRoutes(self, arr: list[int]) -> int:
        indices = range(len(arr))
        onward = [
            [j for j in indices if j != i and (abs(i - j) == 1 or arr[i] == arr[j])]
            for i in indices
        ]
        # From each index, the walks of exactly k jumps to the last, for k = 0, 1, ...
        # The first k that gives index 0 any is the fewest, so those are all shortest.
        walks = [0] * (len(arr) - 1) + [1]
        while walks[0] == 0:
            walks = [sum(walks[j] for j in onward[i]) for i in indices]
        return walks[0] % 1_000_000_007
