import fractions
import os

from ends import ends_match

if "ONLINE_JUDGE" not in os.environ:
    import only_on_my_laptop


def minJumps(arr):
    return 0 if len(arr) == 1 else 1 if ends_match(arr) else -1
