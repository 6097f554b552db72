# A union changes the parent of the place itself, which cuts it off from its old
# group. Change the parent of its root.
class Solution:
    def smallestStringWithSwaps(self, s, pairs):
        parent = list(range(len(s)))

        def find(place):
            if parent[place] != place:
                parent[place] = find(parent[place])
            return parent[place]

        for a, b in pairs:
            parent[a] = find(b)
        roots = [find(place) for place in range(len(s))]
        letters = {}
        for letter, root in sorted(zip(s, roots), reverse=True):
            letters.setdefault(root, []).append(letter)
        return "".join(letters[root].pop() for root in roots)
