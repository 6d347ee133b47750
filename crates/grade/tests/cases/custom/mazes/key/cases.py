import random

from grade_paths import maze_path


def cases(seed):
    chance = random.Random(seed)
    yield "S#\n#G\n"
    for side in range(3, 12):
        cells = [chance.choice("#....") for _ in range(side * side)]
        cells[:2], cells[-1] = "S#", "G"
        yield "".join(
            "".join(cells[at : at + side]) + "\n" for at in range(0, len(cells), side)
        )


def check(case, answer):
    if answer.strip() == "FAIL":
        return maze_path(case, None)
    return maze_path(case, [map(int, cell.split(",")) for cell in answer.split()])
