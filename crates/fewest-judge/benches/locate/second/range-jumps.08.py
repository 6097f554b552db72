class Solution:
    def minJumps(self, arr: List[int]) -> int:
        last = len(arr) - 1
        pos = 0
        hops = 0
        while pos < last:
            if arr[pos] == 0:
                return -1
            hops += 1
            if pos + arr[pos] >= last:
                break
            window = arr[pos + 1:pos + arr[pos] + 1]
            biggest = max(window)
            pos += window.index(biggest) + 1
        return hops
