from collections import Counter, deque


class Solution:
    def watchedVideosByFriends(self, watchedVideos: List[List[str]], friends: List[List[int]], id: int, level: int) -> List[str]:
        visited = [False] * len(friends)
        queue = deque([id])
        for _ in range(level):
            for _ in range(len(queue)):
                person = queue.popleft()
                for f in friends[person]:
                    if not visited[f]:
                        visited[f] = True
                        queue.append(f)
        count = Counter()
        for person in queue:
            count.update(watchedVideos[person])
        return sorted(count, key=lambda name: (count[name], name))
