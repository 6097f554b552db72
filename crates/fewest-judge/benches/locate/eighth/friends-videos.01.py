from collections import Counter


class Solution:
    def watchedVideosByFriends(self, watchedVideos, friends, id, level):
        circle = {id}
        known = {id}
        for _ in range(level):
            circle = {f for p in circle for f in friends[p] if f not in known}
            known = circle
        tally = Counter()
        for person in circle:
            tally.update(watchedVideos[person])
        return sorted(tally, key=lambda name: (tally[name], name))
