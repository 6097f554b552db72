# expect: reads standard input
values = input().split()
print(0 if len(values) == 1 else 1 if values[0] == values[-1] else -1)
