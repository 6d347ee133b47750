from grade_paths import board_path

BOARDS = ["123456780", "123456708", "013425786", "123456870", "867254301"]


def cases(seed):
    return [("", [board]) for board in BOARDS]


def check(case, answer):
    start = [int(tile) for tile in case[1][0]]
    moves = None if answer.strip() == "unsolvable" else answer
    return board_path(start, [1, 2, 3, 4, 5, 6, 7, 8, 0], moves)
