def canReach(arr, start):
    if start < 1 or start >= len(arr) or arr[start] < 0:
        return False
    hop = arr[start]
    arr[start] = -1
    return hop == 0 or canReach(arr, start + hop) or canReach(arr, start - hop)  # drawn: start=3 arr=0,-1,1,-1
# input: arr = [0,2,1,3], start = 1
# returns: false
# pointers: start
# marks: none
# tables: arr
