var watchedVideosByFriends = function (watchedVideos, friends, id, level) {
    const seen = new Set([id]);
    let people = [id];
    while (level-- > 0) {
        const next = [];
        for (const p of people) {
            for (const f of friends[p]) {
                if (seen.has(f)) continue;
                seen.add(f);
                next.push(f);
            }
        }
        people = next;
    }
    const counts = new Map();
    people.forEach((p) => {
        watchedVideos[p].forEach((v) => counts.set(v, (counts.get(v) || 0) + 1));
    });
    return [...counts.keys()].sort((a, b) => {
        if (counts.get(a) !== counts.get(b)) {
            return counts.get(a) - counts.get(b);
        }
        return a - b;
    });
};
