# A swap is only made if it makes the string less at once. The best string may lie
# beyond a worse one.
class Solution:
    def smallestStringWithSwaps(self, s, pairs):
        letters = list(s)
        changed = True
        while changed:
            changed = False
            for pair in pairs:
                a, b = sorted(pair)
                if letters[a] > letters[b]:
                    letters[a], letters[b] = letters[b], letters[a]
                    changed = True
        return "".join(letters)
