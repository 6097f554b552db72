def walk(rows):
    seen = {"0,0,0"}
    frontier = [((0, 0), 0)]
    for _ in range(3):
        fresh = []
        for (r, c), keys in frontier:
            for r2, c2 in ((r + 1, c), (r, c + 1)):
                if r2 < 2 and c2 < 3 and rows[r2][c2] != "#":
                    held = keys | (rows[r2][c2] == "a")
                    seen.add(f"{r2},{c2},{held}")
                    fresh.append(((r2, c2), held))
        frontier = fresh  # drawn: frontier=2 fresh=5
    return len(seen)
# input: [".a.",".#."]
# returns: 5
# pointers: (r,c) (r2,c2)
# marks: seen frontier fresh
# tables: none
