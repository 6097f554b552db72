class Solution:
    def watchedVideosByFriends(
        self,
        watchedVideos: list[list[str]],
        friends: list[list[int]],
        id: int,
        level: int,
    ) -> list[str]:
        n = len(friends)
        far = [[1 if b in friends[a] else n for b in range(n)] for a in range(n)]
        for a in range(n):
            far[a][a] = 0
        for via in range(n):
            for a in range(n):
                for b in range(n):
                    far[a][b] = min(far[a][b], far[a][via] + far[via][b])
        videos = [v for a in range(n) if far[id][a] == level for v in watchedVideos[a]]
        return [v for _, v in sorted({(videos.count(v), v) for v in videos})]
