def minJumps(arr):
    return = 0  # <- does not compile

# input: [0]
