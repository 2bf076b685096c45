"""How the squares fit together. They are numbered from 0, outer ring first."""

from games.rules.three_rings.world.squares import INNER, MIDDLE, OUTER, Kind

SQUARES = (*OUTER, *MIDDLE, *INNER)
RINGS = (range(56), range(56, 96), range(96, 120))


def of_kind(kind: Kind) -> tuple[int, ...]:
    return tuple(number for number, square in enumerate(SQUARES) if square.kind == kind)


def named(name: str) -> int:
    return next(number for number, square in enumerate(SQUARES) if square.name.key == name)


def ring_of(square: int) -> range:
    return next(ring for ring in RINGS if square in ring)


(START,), (JAIL,), (TEA_HOUSE,) = of_kind("start"), of_kind("jail"), of_kind("rest")
TUNNELS = of_kind("tunnel")
#: A station lies on two rings. This leads from either half to the other.
ACROSS = {
    half: other
    for half in of_kind("station")
    for other in of_kind("station")
    if half != other and SQUARES[half] is SQUARES[other]
}
#: The number under which a square is owned: its own, or that of a station's outer half.
DEED_AT = tuple(min(number, ACROSS.get(number, number)) for number in range(len(SQUARES)))
DEEDS = tuple(n for n, square in enumerate(SQUARES) if square.price and DEED_AT[n] == n)
#: For each deed, its group of streets, or all the stations, cab firms or utilities.
FAMILY = {
    deed: tuple(
        other
        for other in DEEDS
        if (SQUARES[other].kind, SQUARES[other].group) == (SQUARES[deed].kind, SQUARES[deed].group)
    )
    for deed in DEEDS
}
CORNERS = frozenset(square for ring in RINGS for square in ring[:: len(ring) // 4])
