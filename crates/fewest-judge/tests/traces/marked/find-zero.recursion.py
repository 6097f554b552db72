def canReach(arr, start):
    seen = set()

    def visit(at):
        if at in seen:
            return False  # sees: {"at": 0, "seen": [0,1]}
        seen.add(at)
        reach = arr[at]  # <- crashes
        return visit(abs(at - reach)) or visit(at + reach)

    print("before", end="")
    return visit(start)

# input: arr = [1,1], start = 0
# lines: 2 4 11 12 5 7 8 9 5 7 8 9 5 6 5 7 8
# calls: canReach/0 visit/1 visit/2 visit/3 visit/3
# prints: "before"
