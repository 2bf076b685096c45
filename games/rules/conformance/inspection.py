"""Doing with one position what the platform would: storing it, showing it and wording it."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase
from typing import Any, get_args

from games.rules import Event, Sound, Text
from games.rules.codec import read_state, to_data, write_json
from games.rules.conformance.complaints import require
from games.rules.contract import AnyGame

Viewers = Sequence[int | None]


def check_words(source: str, texts: Iterable[object]) -> None:
    for text in texts:
        require(isinstance(text, Text), f"{source} gave {text!r}, which is not a Text")
        assert isinstance(text, Text)
        require(text.render(), f"{source} gave an empty sentence")


def check_introduction(game: AnyGame, options: Any, seats: int) -> None:
    """What the lobby and a waiting room say."""
    check_words("statement", [game.statement(options)])
    check_words("title", [game.title(options)])
    check_words("details", game.details(options))
    check_words("role", filter(None, (game.role(options, seat) for seat in range(seats))))
    keys = list(game.choice_keys.values())
    require(len({*keys} & {*ascii_lowercase}) == len(keys), "keys must be distinct small letters")


def reloaded(game: AnyGame, state: Any, viewers: Viewers, name: str = "the state") -> Any:
    """The state as a restart would find it, once every viewer has looked at it."""
    fresh = read_state(game, write_json(state))
    require(fresh == state, f"{name} changed when it was saved and reloaded")
    for viewer in viewers:
        require(
            to_data(game.view(state, viewer)) == to_data(game.view(fresh, viewer)),
            "the view that was pushed differs from a fresh one",
        )
    return fresh


def check_events(game: AnyGame, state: Any, events: Sequence[Event], viewers: Viewers) -> None:
    for event in events:
        write_json(event)
        for seen in filter(None, (game.view_event(state, event, viewer) for viewer in viewers)):
            if (sentence := game.describe_event(seen)) is not None:
                check_words(f"describe_event for {seen.type}", [sentence])
            if (cue := game.cue(seen)) is not None:
                require(cue.sound in get_args(Sound), f"there is no sound {cue.sound}")


def check_stopping(game: AnyGame, state: Any, viewers: Viewers) -> None:
    before = write_json(state)
    stopped = game.on_stop(state)
    require(write_json(state) == before, "on_stop changed the state that it was given")
    if stopped is not state:
        reloaded(game, stopped, viewers, "the stopped state")
