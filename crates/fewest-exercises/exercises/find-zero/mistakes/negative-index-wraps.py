class Solution:
    def canReach(self, arr, start):
        seen = set()
        stack = [start]
        while stack:
            i = stack.pop()
            if i in seen:
                continue
            seen.add(i)
            try:
                jump = arr[i]
            except IndexError:
                continue
            if jump == 0:
                return True
            stack += [i + jump, i - jump]
        return False
