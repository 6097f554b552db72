class Solution:
    def canReach(self, arr, start):
        seen = set()

        def go(i):
            if arr[i] == 0:
                return True
            seen.add(i)
            if i + arr[i] < len(arr) and i + arr[i] not in seen:
                return go(i + arr[i])
            if i - arr[i] >= 0 and i - arr[i] not in seen:
                return go(i - arr[i])
            return False

        return go(start)
