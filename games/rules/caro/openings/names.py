"""The names of Renju's 26 openings."""

from collections.abc import Sequence

from games.rules.caro.board import PASS, coordinates
from games.rules.caro.openings.symmetry import SYMMETRIES, Offset, turned
from games.rules.caro.winning import Rule

#: By the second stone, and then by the third, after a first stone on h8.
_NAMES = {
    "h9": {
        "h10": "Kansei",
        "i10": "Keigetsu",
        "j10": "Sosei",
        "i9": "Kagetsu",
        "j9": "Zangetsu",
        "i8": "Ugetsu",
        "j8": "Kinsei",
        "h7": "Shogetsu",
        "i7": "Kyugetsu",
        "j7": "Shingetsu",
        "h6": "Zuisei",
        "i6": "Sangetsu",
        "j6": "Yusei",
    },
    "i9": {
        "j10": "Chosei",
        "j9": "Kyogetsu",
        "j8": "Kosei",
        "j7": "Suigetsu",
        "j6": "Ryusei",
        "i8": "Ungetsu",
        "i7": "Hogetsu",
        "i6": "Rangetsu",
        "h7": "Gingetsu",
        "h6": "Myojo",
        "g7": "Shagetsu",
        "g6": "Meigetsu",
        "f6": "Suisei",
    },
}


def _from_centre(size: int, at: str) -> Offset:
    x, y = coordinates(at)
    return x - size // 2, y - size // 2


_BY_OFFSETS: dict[tuple[Offset, ...], str] = {
    tuple(turned(_from_centre(15, at), symmetry) for at in ("h8", second, third)): name
    for second, thirds in _NAMES.items()
    for third, name in thirds.items()
    for symmetry in SYMMETRIES
}


def name_of(size: int, moves: Sequence[str]) -> str | None:
    """None unless the first three stones lie inside the central 1x1, 3x3 and 5x5."""
    return _BY_OFFSETS.get(tuple(_from_centre(size, at) for at in moves[:3] if at != PASS))


def name_in(rule: Rule, size: int, moves: Sequence[str]) -> str | None:
    """Only Renju's players use the names."""
    return name_of(size, moves) if rule == "renju" else None
