from collections import defaultdict


class Solution:
    def smallestStringWithSwaps(self, s: str, pairs: List[List[int]]) -> str:
        parent = list(range(len(s)))

        def find(x):
            while parent[x] != x:
                parent[x] = parent[parent[x]]
                x = parent[x]
            return x

        for a, b in pairs:
            ra, rb = find(a), find(b)
            if ra != rb:
                parent[ra] = rb

        groups = defaultdict(list)
        for i in range(len(s)):
            groups[parent[i]].append(i)

        res = list(s)
        for places in groups.values():
            letters = sorted(s[i] for i in places)
            for i, ch in zip(places, letters):
                res[i] = ch
        return "".join(res)
