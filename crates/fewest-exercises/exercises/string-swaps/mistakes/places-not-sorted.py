# A group's letters are sorted, but its places are left in the order in which they
# were found.
class Solution:
    def smallestStringWithSwaps(self, s, pairs):
        partners = [[] for _ in s]
        for a, b in pairs:
            partners[a].append(b)
            partners[b].append(a)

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
            for place, letter in zip(group, letters):
                result[place] = letter
        return "".join(result)
