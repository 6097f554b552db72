%%time
!pip install numpy
%matplotlib inline
get_ipython().system("ls")


def minJumps(arr):
    return 0 if len(arr) == 1 else 1 if arr[0] == arr[-1] else -1


%timeit minJumps([1, 1])
