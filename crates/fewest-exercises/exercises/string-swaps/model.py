class Solution:
    def smallestStringWithSwaps(self, s: str, pairs: list[list[int]]) -> str:
        partners: list[list[int]] = [[] for _ in s]
        for a, b in pairs:
            partners[a].append(b)
            partners[b].append(a)

        # The letters of a linked group can take any order, so each group is sorted.
        result = list(s)
        seen = [False] * len(s)
        for start in range(len(s)):
            if seen[start]:
                continue
            seen[start] = True
            group = [start]
            for place in group:
                for partner in partners[place]:
                    if not seen[partner]:
                        seen[partner] = True
                        group.append(partner)
            letters = sorted(s[place] for place in group)
            for place, letter in zip(sorted(group), letters):
                result[place] = letter
        return "".join(result)
