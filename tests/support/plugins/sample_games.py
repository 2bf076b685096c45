"""A game with all that five in a row lacks: many seats acting at once, secrets, dice and an alarm.

It can also be told to fail.
"""

import os
import time
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.rules import Choice, Event, Game, Illegal, Result, SeatName, Step, Text

REVEAL_MS = 60_000


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    bot_fault: Literal["none", "raise", "hang", "exit", "illegal"] = "none"


class State(Struct, frozen=True):
    options: Options
    players: tuple[int, ...]
    bids: tuple[int | None, ...]
    reveal_at: int | None = None
    target: int | None = None


class Bid(Struct, frozen=True, forbid_unknown_fields=True, tag="bid"):
    number: int


class Fail(Struct, frozen=True, tag="fail"):
    how: Literal["raise", "hang"]


def with_bid(state, seat, number):
    return replace(state, bids=(*state.bids[:seat], number, *state.bids[seat + 1 :]))


class SealedBids(Game):
    id = "sealed-bids"
    name = Text("Sealed bids")
    tagline = Text("Guess the die")
    max_seats = 8
    options_type = Options
    state_type = State
    action_types = (Bid, Fail)
    bot_levels = ("easy",)

    def statement(self, options):
        return Text("The bid nearest to the die wins.")

    def start(self, options, setup, context):
        return Step(State(options, tuple(sorted(setup.players)), (None,) * setup.seats))

    def apply(self, state, seat, action, context):
        if isinstance(action, Fail):
            time.sleep(4 if action.how == "hang" else 0)
            raise RuntimeError("told to fail")
        if not 1 <= action.number <= 6:
            raise Illegal(Text("Bid from 1 to 6."))
        state = with_bid(state, seat, action.number)
        reveal_at = None if self.to_act(state) else context.now + REVEAL_MS
        event = Event("bid", {"seat": seat, "number": action.number})
        return Step(replace(state, reveal_at=reveal_at), [event])

    def to_act(self, state):
        return tuple(seat for seat in state.players if state.bids[seat] is None)

    def choices(self, state, seat):
        return [Choice(str(n), Text("Bid {n}", n=n), Bid(n)) for n in range(1, 7)]

    def on_timeout(self, state, seat, context):
        return Bid(context.chance.roll(6))

    def wake_at(self, state):
        return state.reveal_at

    def on_wake(self, state, context):
        return Step(replace(state, reveal_at=None, target=context.chance.roll(6)))

    def result(self, state):
        if state.target is None:
            return None
        misses = {seat: abs(state.bids[seat] - state.target) for seat in state.players}
        least = min(misses.values())
        return Result(tuple(seat for seat in misses if misses[seat] == least), "nearest")

    def _knows(self, state, owner, seat):
        return owner == seat or state.target is not None

    def view(self, state, seat):
        bids = [bid if self._knows(state, s, seat) else None for s, bid in enumerate(state.bids)]
        return {"bids": bids, "target": state.target, "bot_fault": state.options.bot_fault}

    def view_event(self, state, event, seat):
        owner = event.data["seat"]
        return event if self._knows(state, owner, seat) else Event("bid", {"seat": owner})

    def view_action(self, state, action, actor, seat):
        return action if self._knows(state, actor, seat) else {"type": "bid"}

    def disguise(self, state, owner, chance):
        if state.bids[owner] is None or state.target is not None:
            return state
        return with_bid(state, owner, (state.bids[owner] + chance.roll(5) - 1) % 6 + 1)

    def disguise_action(self, disguised, owner, action):
        return Bid(disguised.bids[owner])

    def describe_event(self, event):
        return Text("{player} bid.", player=SeatName(event.data["seat"]))

    def describe_result(self, state):
        return Text("The die showed {face}", face=state.target)

    def bot(self, view, seat, thinking):
        match view["bot_fault"]:
            case "raise":
                raise RuntimeError("told to fail")
            case "hang":
                time.sleep(60)
            case "exit":
                os._exit(1)
            case "illegal":
                return Bid(99)
        return Bid(thinking.random.randint(1, 6))
