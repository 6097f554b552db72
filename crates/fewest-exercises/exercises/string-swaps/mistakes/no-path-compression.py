# `find` takes no short cuts, so a chain of pairs makes it walk the whole chain.
class Solution:
    def smallestStringWithSwaps(self, s, pairs):
        parent = list(range(len(s)))

        def find(place):
            while parent[place] != place:
                place = parent[place]
            return place

        for a, b in pairs:
            parent[find(a)] = find(b)
        roots = [find(place) for place in range(len(s))]
        letters = {}
        for letter, root in sorted(zip(s, roots), reverse=True):
            letters.setdefault(root, []).append(letter)
        return "".join(letters[root].pop() for root in roots)
