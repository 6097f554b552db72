raise RuntimeError("a neighbour must not hide the standard library")
