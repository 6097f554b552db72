# Places are grouped by their parents, which need not be their roots. Call `find` on
# each place after the last union.
class Solution:
    def smallestStringWithSwaps(self, s, pairs):
        parent = list(range(len(s)))

        def find(place):
            if parent[place] != place:
                parent[place] = find(parent[place])
            return parent[place]

        for a, b in pairs:
            parent[find(a)] = find(b)
        roots = parent
        letters = {}
        for letter, root in sorted(zip(s, roots), reverse=True):
            letters.setdefault(root, []).append(letter)
        return "".join(letters[root].pop() for root in roots)
