var watchedVideosByFriends = function(watchedVideos, friends, id, level) {
    const away = new Map([[id, 0]]);
    // a Map also iterates over the entries added on the way
    for (const [who, d] of away) {
        for (const pal of friends[who]) {
            if (!away.has(pal)) away.set(pal, d + 1);
        }
    }

    const freq = new Map();
    watchedVideos
        .filter((_, who) => away.get(who) === level)
        .flat()
        .forEach(v => freq.set(v, (freq.get(v) || 0) + 1));

    return [...freq.keys()].sort((p, q) => {
        const diff = freq.get(q) - freq.get(p);
        if (diff !== 0) return diff;
        return p < q ? -1 : 1;
    });
};
