"""Seeded random play that checks a game against the contract."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product
from random import Random
from string import ascii_lowercase
from typing import Any, get_args

import msgspec

from games.rules import grid_checks, patches, secrecy
from games.rules.chance import Chance
from games.rules.codec import read_action, read_state, to_data, write_json
from games.rules.contract import AnyGame, Context, Illegal, Result, Setup, Thinking
from games.rules.grids import Sound
from games.rules.registry import check_declaration

MAX_ACTIONS = 20_000
BOT_SECONDS = 0.01
BOT_SHARE = 0.1
MAX_SUGGESTIONS = 1000

#: Given a seat's view as JSON data, returns an action as JSON data. It need not be legal.
Suggest = Callable[[Any, Random], Any]


class NotConforming(AssertionError):
    """The game broke the contract. The message says how."""


def _require(holds: object, complaint: str) -> None:
    if not holds:
        raise NotConforming(complaint)


@dataclass
class _Playout:
    game: AnyGame
    setup: Setup
    random: Random
    state: Any = None
    now: int = 0
    history: list[patches.Patch] = field(default_factory=list)
    past: list[secrecy.Entry] = field(default_factory=list)

    @property
    def viewers(self) -> list[int | None]:
        return [None, *self.setup.players]

    def context(self, seed: float) -> Context:
        return Context(self.now, Chance(Random(seed)))

    def record(self, entry: secrecy.Entry) -> None:
        """Save and reload the state, as a restart would, and look at it as every viewer."""
        game, step = self.game, entry.step
        self.past.append(entry)
        before = {} if self.state is None else to_data(self.state)
        self.history.append(to_data(patches.diff(before, to_data(step.state))))
        self.state = read_state(game, write_json(step.state))
        _require(self.state == step.state, "the state changed when it was saved and reloaded")
        for viewer in self.viewers:
            _require(
                to_data(game.view(step.state, viewer)) == to_data(game.view(self.state, viewer)),
                "the view that was pushed differs from a fresh one",
            )
            for event in step.events:
                write_json(event)
                seen = game.view_event(self.state, event, viewer)
                if seen is not None and (sentence := game.describe_event(seen)) is not None:
                    _require(sentence.render(), f"the event {seen.type} has an empty sentence")
                if seen is not None and (cue := game.cue(seen)) is not None:
                    _require(cue.sound in get_args(Sound), f"there is no sound {cue.sound}")

    def choose(self, seat: int) -> Any:
        game = self.game
        choices = game.choices(self.state, seat)
        _require(choices, "a seat that must act has no choice")
        _require(len({choice.id for choice in choices}) == len(choices), "choice ids repeat")
        luck = self.random.random()
        if game.bot_levels and luck < BOT_SHARE:
            level = self.random.choice(game.bot_levels)
            thinking = Thinking(level, Random(luck), time.monotonic() + BOT_SECONDS)
            return game.bot(to_data(game.view(self.state, seat)), seat, thinking)
        if luck > 1 - BOT_SHARE and (forced := game.on_timeout(self.state, seat, self.context(0))):
            return forced
        choice = self.random.choice(choices)
        _require(choice.label.render(), f"the choice {choice.id} has no label")
        return choice.action

    def act(self, seat: int) -> None:
        game = self.game
        _require(game.may_act(self.state, seat), "to_act is wrong")
        data = to_data(self.choose(seat))
        action, before, seed = read_action(game, data), write_json(self.state), self.random.random()
        step = game.apply(self.state, seat, action, self.context(seed))
        _require(write_json(self.state) == before, "apply changed the state that it was given")
        again = game.apply(self.state, seat, action, self.context(seed))
        _require(again.state == step.state, "apply used randomness from outside its context")
        self.record(secrecy.Entry(step, self.now, seed, seat, action))
        for viewer in self.viewers:
            to_data(game.view_action(self.state, data, seat, viewer))

    def try_suggestion(self, suggest: Suggest) -> None:
        game, before, seed = self.game, write_json(self.state), self.random.random()
        waiting = game.to_act(self.state)
        _require(waiting, "the game is not over, yet it waits for no seat")
        _require(set(waiting) <= set(self.setup.players), "the game waits for a vacant seat")
        seat = self.random.choice(waiting)
        data = suggest(to_data(game.view(self.state, seat)), self.random)
        action, step = read_action(game, data), None
        try:
            step = game.apply(self.state, seat, action, self.context(seed))
        except Illegal as refusal:
            _require(refusal.reason.render(), "a refusal gives no reason")
        _require(write_json(self.state) == before, "apply changed the state that it was given")
        if step is not None:
            self.record(secrecy.Entry(step, self.now, seed, seat, action))
            for viewer in self.viewers:
                to_data(game.view_action(self.state, data, seat, viewer))

    def advance(self) -> None:
        self.now += 1000
        waiting, wake_at = self.game.to_act(self.state), self.game.wake_at(self.state)
        _require(set(waiting) <= set(self.setup.players), "the game waits for a vacant seat")
        if wake_at is not None and (wake_at <= self.now or not waiting):
            self.now, seed = max(self.now, wake_at), self.random.random()
            step = self.game.on_wake(self.state, self.context(seed))
            self.record(secrecy.Entry(step, self.now, seed))
        else:
            _require(waiting, "the game is not over, yet it waits for no seat and no time")
            self.act(self.random.choice(waiting))

    def check_stopping(self) -> None:
        before = write_json(self.state)
        stopped = self.game.on_stop(self.state)
        _require(write_json(self.state) == before, "on_stop changed the state that it was given")
        reloaded = read_state(self.game, write_json(stopped))
        _require(reloaded == stopped, "the stopped state changed when it was saved and reloaded")
        for viewer in self.viewers:
            to_data(self.game.view(reloaded, viewer))

    def _samples(self) -> list[int]:
        """Early on, when most is secret, then ever more rarely, and just before the end."""
        steps = len(self.past)
        doubling = (2**power for power in range(steps.bit_length()))
        return sorted({*doubling, 3, steps - 1} & {*range(1, steps)})

    def check_grids(self) -> None:
        for length, viewer in product([*self._samples(), len(self.past)], self.viewers):
            entry = self.past[length - 1]
            flaw = grid_checks.find_flaw(
                self.game, entry.step.state, viewer, entry.now, self.random
            )
            _require(flaw is None, f"at step {length}, {flaw}")

    def check_secrets(self) -> None:
        for length in self._samples():
            chance = Chance(self.random)
            leak = secrecy.find_leak(self.game, self.setup.players, self.past[:length], chance)
            _require(leak is None, f"at step {length}, {leak}")


def _begin(game: AnyGame, options: Any, seats: int, seed: int, vacant: tuple[int, ...]) -> _Playout:
    check_declaration(game)
    options = game.options_type() if options is None else options
    seats, random = seats or game.default_seats, Random(seed)
    game.check_options(options, seats)
    _require(game.statement(options).render(), "the game does not say how to win")
    keys = list(game.choice_keys.values())
    _require(len({*keys} & {*ascii_lowercase}) == len(keys), "keys must be distinct small letters")
    setup = Setup(seats, random.choice(Setup(seats, 0, vacant).players), vacant)
    playout = _Playout(game, setup, random)
    playout.record(secrecy.Entry(game.start(options, setup, playout.context(seed)), 0, seed))
    return playout


def _check_ending(playout: _Playout, result: Result) -> None:
    game, setup = playout.game, playout.setup
    _require(not game.to_act(playout.state), "the game is over, yet it waits for a seat")
    _require(set(result.winners) <= set(setup.players), "a winner holds no seat")
    _require(game.describe_result(playout.state).render(), "the result has no sentence")
    _require(
        patches.replay(playout.history) == to_data(playout.state),
        "the replay differs from the stored state",
    )


def check_game(
    game: AnyGame, options: Any = None, seats: int = 0, seed: int = 0, vacant: tuple[int, ...] = ()
) -> Result:
    """Play one random match to its end. Raises `NotConforming`, or whatever the game raises."""
    playout = _begin(game, options, seats, seed, vacant)
    while (result := game.result(playout.state)) is None:
        _require(len(playout.history) < MAX_ACTIONS, f"no end after {MAX_ACTIONS} actions")
        playout.check_stopping()
        playout.advance()
    _check_ending(playout, result)
    playout.check_secrets()
    playout.check_grids()
    return result


def check_opaque_game(
    game: AnyGame,
    suggest: Suggest,
    options: Any = None,
    seats: int = 0,
    seed: int = 0,
    vacant: tuple[int, ...] = (),
) -> Result:
    """`check_game` for a game that lists no choices and is not repeatable, such as a component.

    It leaves out the checks that play a step twice: those of randomness and of secrets.
    """
    playout = _begin(game, options, seats, seed, vacant)
    for _ in range(MAX_SUGGESTIONS):
        if (result := game.result(playout.state)) is not None:
            _check_ending(playout, result)
            return result
        playout.check_stopping()
        playout.try_suggestion(suggest)
    raise NotConforming(f"no end after {MAX_SUGGESTIONS} suggestions")


def _option_sets(game: AnyGame) -> Iterator[Any]:
    """Every combination of the options that have a list of values."""
    declared = msgspec.inspect.type_info(game.options_type)
    assert isinstance(declared, msgspec.inspect.StructType)
    values: dict[str, tuple[Any, ...]] = {}
    for option in declared.fields:
        if isinstance(option.type, msgspec.inspect.LiteralType):
            values[option.name] = option.type.values
        elif isinstance(option.type, msgspec.inspect.BoolType):
            values[option.name] = (False, True)
    for chosen in product(*values.values()):
        yield game.options_type(**dict(zip(values, chosen, strict=True)))


def _setups(game: AnyGame) -> Iterator[Setup]:
    """Each size of table: full, with its first seat vacant, and with the fewest players."""
    for seats in range(game.min_seats, game.max_seats + 1):
        yield Setup(seats)
        if spare := seats - game.min_seats:
            yield Setup(seats, 1, (0,))
            yield Setup(seats, 0, tuple(range(1, spare + 1)))


def check_all(game: AnyGame) -> int:
    """`check_game` for all the options and seatings that the game accepts. Returns how many."""
    played = 0
    for seed, (options, setup) in enumerate(product(_option_sets(game), _setups(game))):
        try:
            game.check_options(options, setup.seats)
            game.start(options, setup, Context(0, Chance(Random(seed))))
        except Illegal:
            continue
        check_game(game, options, setup.seats, seed, setup.vacant)
        played += 1
    _require(played, "the game accepts no options and seating at all")
    return played
