from collections import Counter, deque


class Solution:
    def watchedVideosByFriends(self, watchedVideos, friends, id, level):
        visited = [False] * len(friends)
        queue = deque([id])
        for _ in range(level):
            for _ in range(len(queue)):
                person = queue.popleft()
                for friend in friends[person]:
                    if not visited[friend]:
                        visited[friend] = True
                        queue.append(friend)

        counts = Counter()
        for person in queue:
            counts.update(watchedVideos[person])
        return sorted(counts, key=lambda name: (counts[name], name))
