"""One match in progress, played at random and inspected as it goes."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from games.rules import Chance, Context, Illegal, Setup, Thinking, patches
from games.rules.codec import read_action, to_data, write_json
from games.rules.conformance import inspection
from games.rules.conformance.complaints import NotConforming, require
from games.rules.conformance.secrecy import Entry
from games.rules.conformance.standing_checks import check_standings
from games.rules.contract import AnyGame

BOT_SECONDS = 0.01
BOT_SHARE = 0.1
#: Unless a playout is thorough, it inspects its first steps and then one in so many.
FIRST_STEPS, THEN_EVERY = 400, 20

#: Given a seat's view as JSON data, returns an action as JSON data. It need not be legal.
Suggest = Callable[[Any, Random], Any]


@dataclass
class Playout:
    game: AnyGame
    setup: Setup
    random: Random
    thorough: bool
    state: Any = None
    now: int = 0
    past: list[Entry] = field(default_factory=list)
    #: The changes from each inspected state to the next, and the last such state as JSON data.
    history: list[patches.Patch] = field(default_factory=list)
    stored: Any = field(default_factory=dict)
    out: set[int] = field(default_factory=set)

    @property
    def viewers(self) -> list[int | None]:
        return [None, *self.setup.players]

    @property
    def _inspects_next(self) -> bool:
        steps = len(self.past)
        return self.thorough or steps < FIRST_STEPS or steps % THEN_EVERY == 0

    def context(self, seed: float) -> Context:
        return Context(self.now, Chance(Random(seed)))

    def record(self, entry: Entry) -> None:
        game, step = self.game, entry.step
        over = game.result(step.state) is not None
        closely = over or self._inspects_next
        self.past.append(entry)
        self.state = step.state
        if not closely:
            # A rare event may never fall on an inspected step.
            inspection.check_events(game, self.state, step.events, [None])
            return
        before, self.stored = self.stored, to_data(step.state)
        self.history.append(to_data(patches.diff(before, self.stored)))
        self.state = inspection.reloaded(game, step.state, self.viewers)
        inspection.check_events(game, self.state, step.events, self.viewers)
        self.out = check_standings(game, self.state, self.setup.players, self.out)
        if entry.seat is not None:
            for viewer in self.viewers:
                to_data(game.view_action(self.state, to_data(entry.action), entry.seat, viewer))
        if not over:
            inspection.check_stopping(game, self.state, self.viewers)

    def advance(self) -> None:
        """Plays one step: the game's own alarm if it is due, or else a waiting seat's action."""
        self.now += 1000
        waiting, wake_at = self._waiting(), self.game.wake_at(self.state)
        if wake_at is not None and (wake_at <= self.now or not waiting):
            self.now, seed = max(self.now, wake_at), self.random.random()
            self.record(Entry(self.game.on_wake(self.state, self.context(seed)), self.now, seed))
        else:
            require(waiting, "the game is not over, yet it waits for no seat and no time")
            self._act(self.random.choice(waiting))

    def try_suggestion(self, suggest: Suggest) -> None:
        game, before, seed = self.game, write_json(self.state), self.random.random()
        require(waiting := self._waiting(), "the game is not over, yet it waits for no seat")
        seat = self.random.choice(waiting)
        data = suggest(to_data(game.view(self.state, seat)), self.random)
        action, step = read_action(game, data), None
        try:
            step = game.apply(self.state, seat, action, self.context(seed))
        except Illegal as refusal:
            inspection.check_words("a refusal", [refusal.reason])
        require(write_json(self.state) == before, "apply changed the state that it was given")
        if step is not None:
            self.record(Entry(step, self.now, seed, seat, action))

    def _waiting(self) -> tuple[int, ...]:
        waiting = self.game.to_act(self.state)
        require(set(waiting) <= set(self.setup.players), "the game waits for a vacant seat")
        return waiting

    def _choose(self, seat: int) -> tuple[str, Any]:
        """An action, after the name of the method that it came from."""
        game = self.game
        choices = game.choices(self.state, seat)
        require(choices, "a seat that must act has no choice")
        require(len({choice.id for choice in choices}) == len(choices), "choice ids repeat")
        luck = self.random.random()
        if game.bot_levels and luck < BOT_SHARE:
            level = self.random.choice(game.bot_levels)
            thinking = Thinking(level, Random(luck), time.monotonic() + BOT_SECONDS)
            return "bot", game.bot(to_data(game.view(self.state, seat)), seat, thinking)
        if luck > 1 - BOT_SHARE and (forced := game.on_timeout(self.state, seat, self.context(0))):
            return "on_timeout", forced
        choice = self.random.choice(choices)
        inspection.check_words(f"the choice {choice.id}", [choice.label])
        return "choices", choice.action

    def _act(self, seat: int) -> None:
        game = self.game
        require(game.may_act(self.state, seat), "to_act names a seat that may_act refuses")
        source, chosen = self._choose(seat)
        action, seed = read_action(game, to_data(chosen)), self.random.random()
        before = write_json(self.state)
        try:
            step = game.apply(self.state, seat, action, self.context(seed))
        except Illegal as refusal:
            complaint = f"apply refused {action}, which came from {source}: {refusal.reason}"
            raise NotConforming(complaint) from refusal
        require(write_json(self.state) == before, "apply changed the state that it was given")
        if self._inspects_next:
            again = game.apply(self.state, seat, action, self.context(seed))
            require(again.state == step.state, "apply used randomness from outside its context")
        self.record(Entry(step, self.now, seed, seat, action))
