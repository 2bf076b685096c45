import random

import msgspec
import pytest
from msgspec.structs import replace

from games.rules import Event, Game, Result, Setup, Step, Text
from games.rules.battleship import Battleship
from games.rules.conformance import NotConforming, check_all, check_game
from games.rules.registry import all_games, check_declaration
from tests.support.plugins.sample_games import Bid, SealedBids

#: `check_all` takes minutes for Three Rings, so test_three_rings_games.py checks some seatings.
QUICK_TO_CHECK = {key: game for key, game in all_games().items() if key != "three-rings"}


@pytest.mark.parametrize("game", QUICK_TO_CHECK.values(), ids=list(QUICK_TO_CHECK))
def test_every_registered_game_conforms(game):
    assert check_all(game)


def test_a_game_with_secrets_dice_an_alarm_and_vacant_seats_conforms():
    assert check_game(SealedBids(), seats=8).reason == "nearest"
    assert set(check_game(SealedBids(), seats=4, vacant=(0, 2)).winners) <= {1, 3}


class RollsItsOwnDice(SealedBids):
    def apply(self, state, seat, action, context):
        step = super().apply(state, seat, action, context)
        return Step(replace(step.state, reveal_at=random.getrandbits(40)))


class LosesDataWhenSaved(SealedBids):
    def start(self, options, setup, context):
        return Step(replace(super().start(options, setup, context).state, bids=[None, None]))


class Stalls(SealedBids):
    def wake_at(self, state):
        return None


@pytest.mark.parametrize(
    ("game", "complaint"),
    [(RollsItsOwnDice, "randomness"), (LosesDataWhenSaved, "reloaded"), (Stalls, "waits for no")],
)
def test_the_suite_catches_a_broken_game(game, complaint):
    with pytest.raises(NotConforming, match=complaint):
        check_game(game())


def test_a_game_cannot_take_one_of_the_platforms_actions():
    class Clash(SealedBids):
        action_types = (Bid, msgspec.defstruct("Resign", [], tag="resign"))

    with pytest.raises(ValueError, match="belong to the platform"):
        check_declaration(Clash())


class WithoutBots(SealedBids):
    bot_levels = ()


class WaitsForEverySeat(WithoutBots):
    def start(self, options, setup, context):
        return super().start(options, Setup(setup.seats), context)


class CrownsSeatZero(WithoutBots):
    def result(self, state):
        return super().result(state) and Result((0,), "nearest")


@pytest.mark.parametrize(
    ("game", "complaint"), [(WaitsForEverySeat, "vacant seat"), (CrownsSeatZero, "holds no seat")]
)
def test_the_suite_catches_a_game_that_forgets_vacant_seats(game, complaint):
    assert check_game(game(), seats=3).winners
    with pytest.raises(NotConforming, match=complaint):
        check_all(game())


class LeaksInTheView(SealedBids):
    def view(self, state, seat):
        return {**super().view(state, seat), "total": sum(filter(None, state.bids))}


class LeaksToSpectators(SealedBids):
    def view_event(self, state, event, seat):
        return event if seat is None else super().view_event(state, event, seat)


class LeaksInTheRecordTooSoon(SealedBids):
    def view_action(self, state, action, actor, seat):
        return super().view_action(state, action, actor, seat) if self.to_act(state) else action


class LeaksInASentence(SealedBids):
    def view(self, state, seat):
        highest = max(filter(None, state.bids), default=0)
        return {**super().view(state, seat), "hint": Text("Beat {bid}.", bid=highest)}


class LeaksInTheChoices(SealedBids):
    def choices(self, state, seat):
        return [c for c in super().choices(state, seat) if c.action.number not in state.bids]


class NamesNoSecrets(SealedBids):
    disguise = Game.disguise


class LeaksAFleet(Battleship):
    def apply(self, state, seat, action, context):
        step = super().apply(state, seat, action, context)
        return Step(step.state, [*step.events, Event("sonar", {"fleet": step.state.fleets[seat]})])


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (LeaksInTheView, "secret of seat . shows in the view"),
        (LeaksToSpectators, "in the events of a spectator"),
        (LeaksInTheRecordTooSoon, "in the recorded actions"),
        (LeaksInASentence, "in the view"),
        (LeaksInTheChoices, "in the choices"),
        (LeaksAFleet, "in the events"),
        (NamesNoSecrets, "has no `disguise`"),
    ],
)
def test_the_suite_catches_a_leak(game, complaint):
    with pytest.raises(NotConforming, match=complaint):
        check_game(game())
