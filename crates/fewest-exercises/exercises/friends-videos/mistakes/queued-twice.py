# A person with two friends in the ring before is added twice, so their videos are
# counted twice. Mark people when you add them.
from collections import Counter


class Solution:
    def watchedVideosByFriends(self, watchedVideos, friends, id, level):
        seen = {id}
        ring = [id]
        for _ in range(level):
            farther = []
            for person in set(ring):
                for friend in friends[person]:
                    if friend not in seen:
                        farther.append(friend)
            seen.update(farther)
            ring = farther

        counts = Counter(video for person in ring for video in watchedVideos[person])
        return sorted(counts, key=lambda video: (counts[video], video))
