from collections import Counter


class Solution:
    def watchedVideosByFriends(
        self,
        watchedVideos: list[list[str]],
        friends: list[list[int]],
        id: int,
        level: int,
    ) -> list[str]:
        # After each round, the ring holds the people who are one friendship farther.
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
        return sorted(counts, key=lambda video: (counts[video], video))
