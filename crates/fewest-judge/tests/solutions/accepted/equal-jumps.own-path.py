import os
import sys

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
from ends import ends_match


def minJumps(arr):
    return 0 if len(arr) == 1 else 1 if ends_match(arr) else -1
