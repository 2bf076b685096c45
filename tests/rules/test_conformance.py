import random

import msgspec
import pytest
from msgspec.structs import replace

from games.rules import Choice, Event, Game, Illegal, Result, Setup, Step, Text
from games.rules.battleship import Battleship
from games.rules.conformance import NotConforming, check_all, check_game, playout, survey
from games.rules.registry import all_games, check_declaration
from tests.support.plugins.sample_games import Bid, SealedBids

#: Three Rings takes half a minute, so test_three_rings_games.py checks only some of its tables.
QUICK_TO_CHECK = {key: game for key, game in all_games().items() if key != "three-rings"}


def changed(game, **declared):
    return type("Changed", (game,), declared)()


class Piles(msgspec.Struct, frozen=True):
    totals: dict[int, int]
    hidden: dict[int, int] = {}


class Rounds(Game):
    """Everyone bids in secret, the bids join the totals, and so on until one total is 12."""

    id, name, tagline = "rounds", Text("Rounds"), Text("Bid again")
    options_type, state_type, action_types = msgspec.defstruct("NoOptions", []), Piles, (Bid,)

    def start(self, options, setup, context):
        return Step(Piles(dict.fromkeys(setup.players, 0)))

    def to_act(self, state):
        return () if self.result(state) else tuple(state.totals.keys() - state.hidden.keys())

    def choices(self, state, seat):
        return [Choice(str(number), self.name, Bid(number)) for number in range(1, 4)]

    def apply(self, state, seat, action, context):
        hidden = state.hidden | {seat: action.number}
        if len(hidden) < len(state.totals):
            return Step(replace(state, hidden=hidden))
        return Step(Piles({other: total + hidden[other] for other, total in state.totals.items()}))

    def result(self, state):
        return Result((), "enough") if max(state.totals.values()) >= 12 else None

    def view(self, state, seat):
        return state.totals

    def view_action(self, state, action, actor, seat):
        return action if seat == actor else {"type": "bid"}

    def disguise(self, state, owner, chance):
        other = {owner: state.hidden[owner] % 3 + 1} if owner in state.hidden else {}
        return replace(state, hidden=state.hidden | other)

    def disguise_action(self, disguised, owner, action):
        return Bid(disguised.hidden[owner])

    view_event = describe_event = None
    statement = describe_result = Game.title


@pytest.mark.parametrize("game", QUICK_TO_CHECK.values(), ids=list(QUICK_TO_CHECK))
@pytest.mark.slow
def test_every_small_game_conforms_at_every_table(game):
    lines = []
    assert check_all(game, report=lines.append) == len(lines)


def test_a_large_game_gets_a_sample_with_every_trait_unless_the_run_is_exhaustive(monkeypatch):
    monkeypatch.setattr(survey, "ENOUGH_STEPS", 0)
    options = msgspec.defstruct("Options", [(name, bool, False) for name in "ab"], frozen=True)
    game, lines = type("Large", (Rounds,), {"options_type": options, "max_seats": 4})(), []
    assert check_all(game, report=lines.append) < check_all(game, exhaustive=True) == 28
    for trait in ("a=True", "a=False", "b=True", "b=False", "seats=2", "seats=3", "seats=4"):
        assert trait in " ".join(lines)
    assert "left to an exhaustive run" in lines[-1]


def test_a_long_match_is_played_to_its_end_though_not_every_step_is_inspected(monkeypatch):
    monkeypatch.setattr(playout, "FIRST_STEPS", 1)
    assert check_all(Rounds())
    with pytest.raises(NotConforming, match="describe_result") as caught:
        check_all(changed(Rounds, describe_result=lambda self, state: "Over"))
    assert "seats=2, seed=0" in caught.value.__notes__[0]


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


class RefusesItsOwnChoice(SealedBids):
    def apply(self, state, seat, action, context):
        raise Illegal(Text("No."))


class DescribesInPlainStrings(SealedBids):
    def describe_view(self, view):
        return ["Bids are in."]


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (RollsItsOwnDice, "randomness"),
        (LosesDataWhenSaved, "reloaded"),
        (Stalls, "waits for no"),
        (RefusesItsOwnChoice, "apply refused Bid"),
        (DescribesInPlainStrings, "describe_view gave .* not a Text"),
    ],
)
def test_the_suite_catches_a_broken_game(game, complaint):
    with pytest.raises(NotConforming, match=complaint):
        check_game(game())


def test_a_game_cannot_take_one_of_the_platforms_actions():
    class Clash(SealedBids):
        action_types = (Bid, msgspec.defstruct("Resign", [], tag="resign"))

    with pytest.raises(ValueError, match="belong to the platform"):
        check_declaration(Clash())


@pytest.mark.parametrize(
    ("declared", "complaint"),
    [
        ({"tagline": property()}, "must set tagline"),
        ({"name": "Bids"}, "must each be a Text"),
        ({"options_type": msgspec.defstruct("Options", ["size"])}, "needs a default"),
    ],
)
def test_a_game_that_the_lobby_could_not_list_is_refused(declared, complaint):
    with pytest.raises(ValueError, match=complaint):
        check_declaration(changed(SealedBids, **declared))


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


class LeaksInLaterRounds(Rounds):
    def view_action(self, state, action, actor, seat):
        return action if any(state.totals.values()) else {"type": "bid"}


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
        (LeaksInLaterRounds, "in the recorded actions"),
        (LeaksAFleet, "in the events"),
        (NamesNoSecrets, "has no `disguise`"),
    ],
)
def test_the_suite_catches_a_leak(game, complaint):
    with pytest.raises(NotConforming, match=complaint):
        check_game(game())
