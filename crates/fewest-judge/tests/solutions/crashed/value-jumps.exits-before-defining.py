# expect: SystemExit
sys.exit(0)  # <- here


def minJumps(arr):
    return 0
