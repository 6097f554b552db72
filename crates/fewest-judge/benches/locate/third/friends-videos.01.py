from collections import Counter, deque


class Solution:
    def watchedVideosByFriends(self, watchedVideos, friends, id, level):
        visited = [False] * len(friends)
        queue = deque([id])
        for _ in range(level):
            for _ in range(len(queue)):
                person = queue.popleft()
                for other in friends[person]:
                    if not visited[other]:
                        visited[other] = True
                        queue.append(other)
        freq = Counter()
        for person in queue:
            freq.update(watchedVideos[person])
        return sorted(freq, key=lambda name: (freq[name], name))
