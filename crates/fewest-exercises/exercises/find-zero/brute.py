class Solution:
    def canReach(self, arr: list[int], start: int) -> bool:
        winning: set[int] = set()
        while True:
            more = {
                here
                for here, jump in enumerate(arr)
                if jump == 0 or here - jump in winning or here + jump in winning
            }
            if more == winning:
                return start in winning
            winning = more
