# expect: while loading
while True:
    print("menu")
