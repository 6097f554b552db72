class Solution(object):
    def minJumps(self, arr):
        """
        :type arr: List[int]
        :rtype: int
        """
        graph = {}
        for i in range(len(arr)):
            graph.setdefault(arr[i], []).append(i)

        visited = [False] * len(arr)
        visited[0] = True
        current = [0]
        count = 0
        while current:
            upcoming = []
            for node in current:
                if node == len(arr) - 1:
                    return count
                if not visited[node + 1]:
                    visited[node + 1] = True
                    upcoming.append(node + 1)
                if not visited[node - 1]:
                    visited[node - 1] = True
                    upcoming.append(node - 1)
                for twin in graph[arr[node]]:
                    if not visited[twin]:
                        visited[twin] = True
                        upcoming.append(twin)
                graph[arr[node]] = []
            current = upcoming
            count += 1
        return -1
