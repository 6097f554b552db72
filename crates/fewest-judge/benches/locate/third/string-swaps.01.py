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
                parent[a] = rb

        letters = defaultdict(list)
        for i, ch in enumerate(s):
            letters[find(i)].append(ch)
        for group in letters.values():
            group.sort(reverse=True)
        return "".join(letters[find(i)].pop() for i in range(len(s)))
