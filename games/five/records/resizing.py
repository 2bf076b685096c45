"""Putting a game on a board of another size."""

from msgspec.structs import replace

from games.five.records import tree
from games.five.records.model import Record, Unreadable, off_the_board, place_of, point_at
from games.rules.caro.board import PASS


def with_size(record: Record, size: int) -> Record:
    """As if its file had been read with this size. The result is not held to the rules again."""
    around_centre = size // 2 - record.size // 2
    shifts = {"top": (0, 0), "bottom": (0, size - record.size), "centre": (around_centre,) * 2}
    right, down = shifts[record.size_anchor or "centre"]

    def moved(at: str) -> str:
        if at in ("", PASS):
            return at
        x, y = place_of(record.size, at)
        if point := point_at(size, x + right, y + down):
            return point
        raise Unreadable(off_the_board(at, size))

    nodes = tree.unpack(record.tree) if record.tree else []
    for node in nodes:
        node.at = moved(node.at)
        node.marks = {moved(at): shape for at, shape in node.marks.items()}
        node.labels = {moved(at): label for at, label in node.labels.items()}
    moves, packed = tuple(map(moved, record.moves)), tree.pack(nodes) if nodes else ""
    return replace(record, size=size, size_assumed=False, moves=moves, tree=packed)
