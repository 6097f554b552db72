class Solution:
    def smallestStringWithSwaps(self, s: str, pairs: list[list[int]]) -> str:
        made = {s}
        waiting = [s]
        while waiting:
            text = waiting.pop()
            for a, b in pairs:
                letters = list(text)
                letters[a], letters[b] = letters[b], letters[a]
                swapped = "".join(letters)
                if swapped not in made:
                    made.add(swapped)
                    waiting.append(swapped)
        return min(made)
