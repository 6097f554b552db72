def minJumps(arr):
    total = 0
    for number in range(5000):
        total += number
    print(total)
    return 0

# input: [0]
# note: The trace ends after 2,000 steps, and the call ran on without it. A smaller
# prints: "12497500\n"
# returns: 0
