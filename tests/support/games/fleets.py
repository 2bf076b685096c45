"""Battleship fleets and actions, as JSON data."""


def ship(at, length, horizontal=True):
    return {"at": at, "length": length, "horizontal": horizontal}


def deploy(ships):
    return {"type": "deploy", "ships": ships}


def fire(at):
    return {"type": "fire", "at": at}


LENGTHS = (5, 4, 3, 3, 2)
#: Side by side in the bottom left corner.
ROWS = [ship(f"a{row}", length) for row, length in enumerate(LENGTHS, 1)]
ROWS_POINTS = [f"{x}{row}" for row, length in enumerate(LENGTHS, 1) for x in "abcde"[:length]]
#: The same with a row of water between them.
SPACED = [ship(f"a{2 * row + 1}", length) for row, length in enumerate(LENGTHS)]
