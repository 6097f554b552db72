class Solution:
    def canReach(self, arr: list[int], start: int) -> bool:
        on_route: set[int] = set()

        # Tries every route that does not cross itself: exponentially many.
        def finds_zero(index: int) -> bool:
            if not 0 <= index < len(arr) or index in on_route:
                return False
            if arr[index] == 0:
                return True
            on_route.add(index)
            found = finds_zero(index - arr[index]) or finds_zero(index + arr[index])
            on_route.remove(index)
            return found

        return finds_zero(start)
