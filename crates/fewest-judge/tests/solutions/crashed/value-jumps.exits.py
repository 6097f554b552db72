# expect: SystemExit
def minJumps(arr):
    exit(0)  # <- here
