class Solution:
    def watchedVideosByFriends(self, watchedVideos: list[list[str]], friends: list[list[int]], id: int, level: int) -> list[str]:
        circle = {id}
        ring = {id}
        for _ in range(level):
            outer = set()
            for person in ring:
                outer.update(friends[person])
            ring = outer - circle
            circle = circle | ring

        tally = {}
        for person in circle:
            for title in watchedVideos[person]:
                tally[title] = tally.get(title, 0) + 1

        ranking = sorted((times, title) for title, times in tally.items())
        return [title for times, title in ranking]
