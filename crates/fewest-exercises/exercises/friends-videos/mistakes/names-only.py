# The videos are sorted by name alone. Their counts come first.
from collections import Counter


class Solution:
    def watchedVideosByFriends(self, watchedVideos, friends, id, level):
        seen = {id}
        ring = [id]
        for _ in range(level):
            farther = []
            for person in ring:
                for friend in friends[person]:
                    if friend not in seen:
                        seen.add(friend)
                        farther.append(friend)
            ring = farther

        counts = Counter(video for person in ring for video in watchedVideos[person])
        return sorted(counts)
