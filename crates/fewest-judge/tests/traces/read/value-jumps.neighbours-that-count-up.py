def minJumps(arr):
    links = []
    links += [j for j in range(len(arr)) if arr[j] == arr[0]]
    links.append(1)
    return len(links) - 2
# input: [0,0,0]
# returns: 2
