// expect: SyntaxError
function snakesAndLadders(board) {
    return board +; // <- here
}
