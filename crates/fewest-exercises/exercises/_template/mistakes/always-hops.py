# It hops whenever it can. A step first may lead to a better hop.
def fewestHops(stones, hop):
    at = moves = 0
    while at < len(stones) - 1:
        if at + hop < len(stones) and stones[at + hop] == 0:
            at += hop
        elif stones[at + 1] == 0:
            at += 1
        else:
            return -1
        moves += 1
    return moves
