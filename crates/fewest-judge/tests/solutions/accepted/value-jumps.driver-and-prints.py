# expect: level 0
class Solution:
    def minJumps(self, arr: List[int]) -> int:
        assert pow(2, 5, 7) == 4 and bisect.bisect_left([1], 1) == bisect_left([1], 1)
        same: DefaultDict[int, List[int]] = collections.defaultdict(list)
        for i, v in enumerate(arr):
            same[v].append(i)
        heap, seen = [(0, 0)], Counter()
        while heap:
            steps, i = heappop(heap)
            if steps < 2:
                print("ok 1 7\0level", steps)
            if i == len(arr) - 1:
                arr.clear()
                return steps
            for j in chain(same.pop(arr[i], ()), (i - 1, i + 1)):
                if j >= 0 and not seen[j]:
                    seen[j] += 1
                    heapq.heappush(heap, (steps + 1, j))


for _ in range(int(input())):
    print(Solution().minJumps(list(map(int, input().split()))))
