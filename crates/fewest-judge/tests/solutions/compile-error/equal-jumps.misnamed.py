# expect: "lacks_function":true
# expect: It has `minjump`
def minjump(arr):
    return len(arr)
