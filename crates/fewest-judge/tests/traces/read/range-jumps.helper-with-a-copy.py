def spoil(scratch):
    scratch[0] = 7
    return 1  # drawn: dist=0,-1,-1 scratch=7,-1,-1

def jump(nums):
    dist = [0, -1, -1]
    extra = spoil(dist[:])
    return extra
# input: [1,1,0]
# returns: 1
# tables: dist scratch
