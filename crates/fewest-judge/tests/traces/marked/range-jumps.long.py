def minJumps(arr):
    total = 0
    for number in range(5000):
        total += number
    print(total)
    return 0  # sees: {"total": 12497500}

# input: [0]
# note: The call took 10,004 steps, of which 8,004 are skipped.
# prints: "12497500\n"
# returns: 0
