var watchedVideosByFriends = function(watchedVideos, friends, id, level) {
    const away = Array(friends.length).fill(-1);
    away[id] = 0;
    const line = [id];
    const tally = new Map();
    let front = 0;
    while (front < line.length) {
        const who = line[front++];
        if (away[who] === level) {
            watchedVideos[who].forEach(v => tally.set(v, (tally.get(v) || 0) + 1));
            continue;
        }
        for (const mate in friends[who]) {
            if (away[mate] < 0) {
                away[mate] = away[who] + 1;
                line.push(mate);
            }
        }
    }
    return [...tally]
        .sort(([a, x], [b, y]) => x - y || (a < b ? -1 : 1))
        .map(([name]) => name);
};
