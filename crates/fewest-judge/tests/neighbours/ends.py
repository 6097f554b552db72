def ends_match(arr):
    return arr[0] == arr[-1]
