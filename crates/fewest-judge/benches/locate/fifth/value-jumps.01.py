from collections import defaultdict


class Solution:
    def minJumps(self, arr: List[int]) -> int:
        n = len(arr)
        graph = defaultdict(list)
        for i in range(n):
            graph[arr[i]].append(i)
        frontier = [0]
        visited = {0}
        steps = 0
        while frontier:
            following = []
            for node in frontier:
                if node == n - 1:
                    return steps
                graph[arr[node]].clear()
                options = graph[arr[node]] + [node - 1, node + 1]
                for child in options:
                    if 0 <= child < n and child not in visited:
                        visited.add(child)
                        following.append(child)
            frontier = following
            steps += 1
        return -1
