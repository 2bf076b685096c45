"""The conformance check that changing only a seat's secret changes nothing that others receive."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from games.rules import Chance, Context, Game, Illegal, Step
from games.rules.codec import to_data
from games.rules.contract import AnyGame

MOST_RECENT_SECRETS = 8


@dataclass(frozen=True, slots=True)
class Entry:
    """One step of a match, with all that it takes to play it again."""

    step: Step[Any]
    now: int
    seed: float
    #: None at the start and for the game's own alarm.
    seat: int | None = None
    action: Any = None


def _replayed(game: AnyGame, past: Sequence[Entry], swaps: Mapping[int, Any]) -> list[Entry]:
    """The same match with the same luck, but for other actions at some steps."""
    retold = [past[0]]
    for index, entry in enumerate(past[1:], 1):
        state, action = retold[-1].step.state, swaps.get(index, entry.action)
        context = Context(entry.now, Chance(Random(entry.seed)))
        if entry.seat is None:
            step = game.on_wake(state, context)
        else:
            step = game.apply(state, entry.seat, action, context)
        retold.append(replace(entry, step=step, action=action))
    return retold


def _retold(game: AnyGame, past: Sequence[Entry], disguised: Any, owner: int) -> list[Entry]:
    """The match in which the owner made other secret choices."""
    swaps = [
        (index, other)
        for index, entry in enumerate(past)
        if entry.seat == owner
        and (other := game.disguise_action(disguised, owner, entry.action)) != entry.action
    ]
    # In a game of rounds, only the latest choices are still secret.
    for count in range(1, min(len(swaps), MOST_RECENT_SECRETS + 1)):
        with suppress(Illegal):
            retold = _replayed(game, past, dict(swaps[-count:]))
            if retold[-1].step.state == disguised:
                return retold
    return _replayed(game, past, dict(swaps))


def _shown(game: AnyGame, state: Any, entries: Sequence[Entry], viewer: int | None) -> Any:
    """What the viewer gets of a state, and of steps that led to it."""
    seen = (game.view_event(state, e, viewer) for entry in entries for e in entry.step.events)
    events = [event for event in seen if event is not None]
    choices = (
        game.choices(state, viewer) if viewer is not None and game.may_act(state, viewer) else ()
    )
    shown = {
        "view": game.view(state, viewer),
        "turn": game.to_act(state),
        "choices": choices,
        "events": events,
        "sentences": [game.describe_event(event) for event in events],
        "recorded actions": [
            game.view_action(state, to_data(entry.action), entry.seat, viewer)
            for entry in entries
            if entry.seat is not None
        ],
    }
    return to_data(shown)


def _received(game: AnyGame, past: Sequence[Entry], last: Any, viewer: int | None) -> Iterator[Any]:
    """Each frame as it was sent, then the whole record as it reads now."""
    for entry in past:
        yield _shown(game, entry.step.state, [entry], viewer)
    yield _shown(game, last, past, viewer)


def _hides_something(game: AnyGame, entry: Entry) -> bool:
    state, action = entry.step.state, to_data(entry.action)
    if entry.seat is not None and game.view_action(state, action, entry.seat, None) != action:
        return True
    return any(game.view_event(state, event, None) != event for event in entry.step.events)


def find_leak(
    game: AnyGame, players: Sequence[int], past: Sequence[Entry], chance: Chance
) -> str | None:
    """Says how a secret of the match's latest state gets out, if one does."""
    if type(game).disguise is Game.disguise:
        hides = any(_hides_something(game, entry) for entry in past)
        return "the game hides something, but has no `disguise` to test it with" if hides else None
    state = past[-1].step.state
    for owner in players:
        disguised = game.disguise(state, owner, chance)
        if disguised == state:
            continue
        retold = _retold(game, past, disguised, owner)
        for viewer in (None, *(seat for seat in players if seat != owner)):
            real = _received(game, past, state, viewer)
            for one, other in zip(real, _received(game, retold, disguised, viewer), strict=True):
                if part := next((part for part in one if one[part] != other[part]), None):
                    who = "a spectator" if viewer is None else f"seat {viewer}"
                    return f"a secret of seat {owner} shows in the {part} of {who}"
    return None
