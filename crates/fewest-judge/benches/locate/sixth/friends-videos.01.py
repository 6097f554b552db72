class Solution:
    def watchedVideosByFriends(self, watchedVideos: list[list[str]], friends: list[list[int]], id: int, level: int) -> list[str]:
        circles = [[id]]
        strangers = set(range(len(friends))) - {id}
        while len(circles) <= level:
            circle = []
            for person in circles[-1]:
                for pal in friends[person]:
                    if pal in strangers:
                        strangers.remove(pal)
                        circle.append(pal)
            circles.append(circle)

        views = {}
        for person in circles[level]:
            for title in watchedVideos[person]:
                views[title] = views.get(title, 0) + 1

        titles = list(views)
        titles.sort(key=views.get)
        return titles
