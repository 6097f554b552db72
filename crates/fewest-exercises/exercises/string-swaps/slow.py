class Solution:
    def smallestStringWithSwaps(self, s: str, pairs: list[list[int]]) -> str:
        # Joining two groups relabels one of them, which takes a pass over every place.
        labels = list(range(len(s)))
        for a, b in pairs:
            old, new = labels[a], labels[b]
            labels = [new if label == old else label for label in labels]

        letters: dict[int, list[str]] = {}
        for letter, label in sorted(zip(s, labels), reverse=True):
            letters.setdefault(label, []).append(letter)
        return "".join(letters[label].pop() for label in labels)
