function buildTrack(board) {
    var track = [null];
    var leftToRight = true;
    for (var r = board.length - 1; r >= 0; r--) {
        for (var c = 0; c < board.length; c++) {
            track.push(board[r][leftToRight ? c : board.length - 1 - c]);
        }
        leftToRight = !leftToRight;
    }
    return track;
}

var snakesAndLadders = function(board) {
    var track = buildTrack(board);
    var finish = board.length * board.length;
    var seen = { 1: true };
    var frontier = [1];
    var rolls = 0;

    while (frontier.length > 0) {
        var following = [];
        for (var i = 0; i < frontier.length; i++) {
            if (frontier[i] === finish) {
                return rolls;
            }
            for (var pips = 1; pips <= 6; pips++) {
                var tile = frontier[i] + pips;
                if (tile > finish) {
                    break;
                }
                if (track[tile] > tile) {
                    tile = track[tile];
                }
                if (!seen[tile]) {
                    seen[tile] = true;
                    following.push(tile);
                }
            }
        }
        frontier = following;
        rolls++;
    }
    return -1;
};
