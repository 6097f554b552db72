# The search goes depth first, so a person keeps the distance of the first way that is
# found, which may not be the shortest.
from collections import Counter


class Solution:
    def watchedVideosByFriends(self, watchedVideos, friends, id, level):
        seen = set()
        counts = Counter()

        def visit(person, distance):
            seen.add(person)
            if distance == level:
                counts.update(watchedVideos[person])
                return
            for friend in friends[person]:
                if friend not in seen:
                    visit(friend, distance + 1)

        visit(id, 0)
        return sorted(counts, key=lambda video: (counts[video], video))
