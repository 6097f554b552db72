var watchedVideosByFriends = function (watchedVideos, friends, id, level) {
    const away = friends.map(() => Infinity);
    away[id] = 0;
    const q = [id];
    const seenTimes = new Map();
    while (q.length) {
        const me = q.shift();
        if (away[me] === level) {
            watchedVideos[me].forEach((v) => seenTimes.set(v, (seenTimes.get(v) || 0) + 1));
            continue;
        }
        for (const buddy in friends[me]) {
            if (away[buddy] === Infinity) {
                away[buddy] = away[me] + 1;
                q.push(buddy);
            }
        }
    }
    return [...seenTimes.entries()]
        .sort((p, r) => p[1] - r[1] || (p[0] < r[0] ? -1 : 1))
        .map((entry) => entry[0]);
};
