class Solution:
    def smallestStringWithSwaps(self, s: str, pairs: list[list[int]]) -> str:
        boss = list(range(len(s)))

        def top(v):
            while boss[v] != v:
                boss[v] = boss[boss[v]]
                v = boss[v]
            return v

        for u, v in pairs:
            tu, tv = top(u), top(v)
            if tu != tv:
                boss[u] = tv

        piles = {}
        for i in sorted(range(len(s)), key=s.__getitem__, reverse=True):
            piles.setdefault(top(i), []).append(s[i])

        return "".join(piles[top(i)].pop() for i in range(len(s)))
