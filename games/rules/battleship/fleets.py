"""Checking a fleet, and laying one out by chance."""

from collections import Counter
from collections.abc import Iterable, Set
from itertools import combinations

from games.rules import Chance, Illegal, Text
from games.rules.battleship.model import Fleet, Ship
from games.rules.battleship.sea import LENGTHS, berths, claimed, hull


def in_order(ships: Iterable[Ship]) -> Fleet:
    """Longest first, so that the order in which a fleet was sent tells nobody anything."""
    return tuple(sorted(ships, key=lambda ship: (-ship.length, ship.at)))


def check(ships: Fleet, no_touching: bool) -> None:
    sent, wanted = Counter(ship.length for ship in ships), Counter(LENGTHS)
    if extra := sent - wanted:
        raise Illegal(Text("The fleet has an extra ship of length {length}.", length=max(extra)))
    if missing := wanted - sent:
        raise Illegal(Text("The fleet is missing a ship of length {length}.", length=max(missing)))
    for ship in ships:
        if ship not in berths(ship.length):
            raise Illegal(Text("The ship at {point} runs off the board.", point=ship.at))
    for one, other in combinations(ships, 2):
        if shared := hull(one) & hull(other):
            raise Illegal(Text("Two ships overlap at {point}.", point=min(shared)))
    for one, other in combinations(ships, 2):
        if hull(one) & claimed([other], no_touching):
            raise Illegal(Text("The ships at {one} and {other} touch.", one=one.at, other=other.at))


def random_fleet(chance: Chance, no_touching: bool) -> Fleet:
    """Four ships and their margins never fill the sea, so the next one always has a berth."""
    ships: list[Ship] = []
    for length in LENGTHS:
        taken = claimed(ships, no_touching)
        free = [ship for ship, points in berths(length).items() if taken.isdisjoint(points)]
        ships.append(chance.pick(free))
    return in_order(ships)


def rearranged(fleet: Fleet, shot_at: Set[str], chance: Chance, no_touching: bool) -> Fleet:
    """Another fleet on which each of these shots would have had the same outcome."""
    ships = list(fleet)
    for index, ship in enumerate(fleet):
        taken = claimed(ships[:index] + ships[index + 1 :], no_touching)
        wounds = hull(ship) & shot_at
        alike = [
            berth
            for berth, points in berths(ship.length).items()
            if points & shot_at == wounds and taken.isdisjoint(points)
        ]
        ships[index] = chance.pick(alike)
    return in_order(ships)
