class Solution:
    def smallestStringWithSwaps(self, s: str, pairs: List[List[int]]) -> str:
        links = [[] for _ in s]
        for u, v in pairs:
            links[u].append(v)
            links[v].append(u)
        out = list(s)
        grouped = [False] * len(s)
        members = []
        for origin in range(len(s)):
            if grouped[origin]:
                continue
            grouped[origin] = True
            stack = [origin]
            while stack:
                u = stack.pop()
                members.append(u)
                for v in links[u]:
                    if not grouped[v]:
                        grouped[v] = True
                        stack.append(v)
            for place, ch in zip(sorted(members), sorted(s[m] for m in members)):
                out[place] = ch
        return "".join(out)
