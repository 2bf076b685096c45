"""Three gunners. Each knows only what its seat's view shows."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.rules import Thinking
from games.rules.battleship.model import Action, Deploy, Fire, Ship
from games.rules.battleship.sea import LENGTHS, POINTS, SIDES, berths, claimed, shifted

#: How much likelier a berth is for each unexplained hit that it would explain.
HIT_WEIGHT = 30


@dataclass(frozen=True, slots=True)
class Chart:
    """What is known of the enemy's sea."""

    #: Untried points that could hold a ship.
    open: list[str]
    #: Hits on ships that are still afloat.
    wounds: set[str]
    afloat: Counter[int]
    no_touching: bool


def _ship(seen: dict[str, Any]) -> Ship:
    return Ship(seen["at"], seen["length"], seen["horizontal"])


def _chart(view: Any, seat: int) -> Chart:
    outcomes = {shot["at"]: shot["outcome"] for shot in view["shots"] if shot["seat"] == seat}
    wrecks = [_ship(ship) for ship in view["fleets"][1 - seat] if ship["sunk"]]
    closed = claimed(wrecks, view["no_touching"])
    return Chart(
        open=[at for at in POINTS if at not in outcomes and at not in closed],
        wounds={at for at, outcome in outcomes.items() if outcome != "miss"} - closed,
        afloat=Counter(LENGTHS) - Counter(ship.length for ship in wrecks),
        no_touching=view["no_touching"],
    )


def _wounds_in_line(chart: Chart, at: str) -> int:
    """The longest run of hits that a shot here would extend, counted up to two."""
    longest = 0
    for right, up in SIDES:
        if shifted(at, right, up) in chart.wounds:
            longest = max(longest, 1 + (shifted(at, 2 * right, 2 * up) in chart.wounds))
    return longest


def _near_hits(chart: Chart) -> dict[str, float]:
    """Fires anywhere, and then anywhere beside a hit."""
    return {at: min(1, _wounds_in_line(chart, at)) for at in chart.open}


def _along_lines(chart: Chart) -> dict[str, float]:
    """Searches every other point, and follows a line of hits."""
    return {at: 2 * _wounds_in_line(chart, at) + sum(POINTS[at]) % 2 for at in chart.open}


def _by_probability(chart: Chart) -> dict[str, float]:
    """Counts the ways in which the ships afloat could lie across each point."""
    scores = dict.fromkeys(chart.open, 0.0)
    possible = chart.wounds.union(chart.open)
    for length, ships in chart.afloat.items():
        ways = {
            points: HIT_WEIGHT ** len(points & chart.wounds)
            for ship, points in berths(length).items()
            if points <= possible and not _ruled_out(chart, ship, points)
        }
        # Each ship lies somewhere, so one with few berths left says more about each of them.
        share = ships / sum(ways.values())
        for points, weight in ways.items():
            for at in points - chart.wounds:
                scores[at] += weight * share
    return scores


def _ruled_out(chart: Chart, ship: Ship, points: frozenset[str]) -> bool:
    """A ship lying here would have sunk already, or would touch another."""
    if points <= chart.wounds:
        return True
    return chart.no_touching and not chart.wounds.isdisjoint(claimed([ship], True) - points)


AIMS: dict[str, Callable[[Chart], dict[str, float]]] = {
    "easy": _near_hits,
    "medium": _along_lines,
    "hard": _by_probability,
}


def choose_action(view: Any, seat: int, thinking: Thinking) -> Action:
    if view["phase"] == "deploy":
        return Deploy(tuple(map(_ship, view["fleets"][seat])))
    scores = AIMS[thinking.level](_chart(view, seat))
    best = max(scores.values())
    return Fire(thinking.random.choice([at for at, score in scores.items() if score == best]))
