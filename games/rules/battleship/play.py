"""Deploying and firing."""

from msgspec import to_builtins
from msgspec.structs import replace

from games.rules import Event, Illegal, Step, Text
from games.rules.battleship import fleets
from games.rules.battleship.model import Fleet, Outcome, Shot, State
from games.rules.battleship.sea import POINTS, hull


def fired_by(state: State, seat: int) -> set[str]:
    return {shot.at for shot in state.shots if shot.seat == seat}


def untried(state: State, seat: int) -> list[str]:
    tried = fired_by(state, seat)
    return [point for point in POINTS if point not in tried]


def with_fleet(state: State, seat: int, fleet: Fleet) -> State:
    return replace(state, fleets=(*state.fleets[:seat], fleet, *state.fleets[seat + 1 :]))


def deploy(state: State, seat: int, ships: Fleet) -> Step[State]:
    if state.ready[seat]:
        raise Illegal(Text("Your fleet is already deployed."))
    fleets.check(ships, state.options.no_touching)
    ready = tuple(was or number == seat for number, was in enumerate(state.ready))
    state = replace(with_fleet(state, seat, fleets.in_order(ships)), ready=ready)
    return Step(state, [Event("deployed", {"seat": seat})])


def fire(state: State, seat: int, at: str) -> Step[State]:
    if not all(state.ready):
        raise Illegal(Text("Deploy your fleet first."))
    if at not in POINTS:
        raise Illegal(Text("{point} is off the board.", point=at))
    tried = fired_by(state, seat)
    if at in tried:
        raise Illegal(Text("You have already fired at {point}.", point=at))
    tried.add(at)

    enemy = state.fleets[1 - seat]
    struck = next((ship for ship in enemy if at in hull(ship)), None)
    outcome: Outcome = "miss" if struck is None else "sunk" if hull(struck) <= tried else "hit"
    report = {"seat": seat, "at": at, "outcome": outcome}
    if outcome == "sunk":
        report["ship"] = to_builtins(struck)
    won = all(hull(ship) <= tried for ship in enemy)
    state = replace(
        state,
        shots=(*state.shots, Shot(seat, at, outcome)),
        turn=seat if struck is not None and state.options.extra_shot else 1 - seat,
        winner=seat if won else None,
        over=won,
    )
    return Step(state, [Event("fired", report)])
