"""Seeded random play that checks a game against the contract."""

import time
from dataclasses import dataclass, field
from random import Random
from typing import Any

from games.rules import patches
from games.rules.chance import Chance
from games.rules.codec import read_action, read_state, to_data, write_json
from games.rules.contract import AnyGame, Context, Result, Setup, Step, Thinking
from games.rules.registry import check_declaration

MAX_ACTIONS = 20_000
BOT_SECONDS = 0.01
BOT_SHARE = 0.1


class NotConforming(AssertionError):
    """The game broke the contract. The message says how."""


def _require(holds: object, complaint: str) -> None:
    if not holds:
        raise NotConforming(complaint)


@dataclass
class _Playout:
    game: AnyGame
    seats: int
    random: Random
    state: Any = None
    now: int = 0
    history: list[patches.Patch] = field(default_factory=list)

    @property
    def viewers(self) -> list[int | None]:
        return [None, *range(self.seats)]

    def context(self, seed: float) -> Context:
        return Context(self.now, Chance(Random(seed)))

    def record(self, step: Step[Any]) -> None:
        """Save and reload the state, as a restart would, and look at it as every viewer."""
        game = self.game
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
        _require(0 <= seat < self.seats and game.may_act(self.state, seat), "to_act is wrong")
        data = to_data(self.choose(seat))
        action, before, seed = read_action(game, data), write_json(self.state), self.random.random()
        step = game.apply(self.state, seat, action, self.context(seed))
        _require(write_json(self.state) == before, "apply changed the state that it was given")
        again = game.apply(self.state, seat, action, self.context(seed))
        _require(again.state == step.state, "apply used randomness from outside its context")
        self.record(step)
        for viewer in self.viewers:
            to_data(game.view_action(self.state, data, seat, viewer))

    def advance(self) -> None:
        self.now += 1000
        waiting, wake_at = self.game.to_act(self.state), self.game.wake_at(self.state)
        if wake_at is not None and (wake_at <= self.now or not waiting):
            self.now = max(self.now, wake_at)
            self.record(self.game.on_wake(self.state, self.context(self.random.random())))
        else:
            _require(waiting, "the game is not over, yet it waits for no seat and no time")
            self.act(self.random.choice(waiting))


def check_game(game: AnyGame, options: Any = None, seats: int = 0, seed: int = 0) -> Result:
    """Play one random match to its end. Raises `NotConforming`, or whatever the game raises."""
    check_declaration(game)
    options = game.options_type() if options is None else options
    playout = _Playout(game, seats or game.min_seats, Random(seed))
    game.check_options(options, playout.seats)
    _require(game.statement(options).render(), "the game does not say how to win")
    setup = Setup(playout.seats, playout.random.randrange(playout.seats))
    playout.record(game.start(options, setup, playout.context(seed)))
    while (result := game.result(playout.state)) is None:
        _require(len(playout.history) < MAX_ACTIONS, f"no end after {MAX_ACTIONS} actions")
        playout.advance()
    _require(not game.to_act(playout.state), "the game is over, yet it waits for a seat")
    _require(set(result.winners) <= set(range(playout.seats)), "a winner holds no seat")
    _require(game.describe_result(playout.state).render(), "the result has no sentence")
    _require(
        patches.replay(playout.history) == to_data(playout.state),
        "the replay differs from the stored state",
    )
    return result
