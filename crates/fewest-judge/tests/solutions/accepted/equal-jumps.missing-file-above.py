from __future__ import annotations

lines = open("cases.txt").readlines()
count = int(lines[0])


def minJumps(arr: Cells):
    return 0 if len(arr) == 1 else 1 if arr[0] == arr[-1] else -1
