class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        side = len(board)
        goal = side * side

        def rests_on(tile: int) -> int:
            height, along = divmod(tile - 1, side)
            cell = board[side - 1 - height][side - 1 - along if height % 2 else along]
            return tile if cell == -1 else cell

        ends = {
            tile: {rests_on(tile + roll) for roll in range(1, 7) if tile + roll <= goal}
            for tile in range(1, goal + 1)
        }
        # The tiles from which the game can be won within this many turns.
        winning = {goal}
        for turns in range(goal):
            if 1 in winning:
                return turns
            winning |= {tile for tile in ends if ends[tile] & winning}
        return -1
