import random
from itertools import product

import msgspec
import pytest
from msgspec.structs import replace

from games.rules import Illegal, Step
from games.rules.conformance import NotConforming, check_game
from games.rules.registry import all_games, check_declaration
from tests.support.plugins.sample_games import Bid, SealedBids


def option_sets(game):
    """Every combination of the options that have a list of values."""
    values = {}
    for field in msgspec.inspect.type_info(game.options_type).fields:
        if isinstance(field.type, msgspec.inspect.LiteralType):
            values[field.name] = field.type.values
        elif isinstance(field.type, msgspec.inspect.BoolType):
            values[field.name] = (False, True)
    for chosen in product(*values.values()):
        yield game.options_type(**dict(zip(values, chosen, strict=True)))


@pytest.mark.parametrize("game", all_games().values(), ids=list(all_games()))
def test_every_registered_game_conforms(game):
    played = 0
    cases = product(option_sets(game), range(game.min_seats, game.max_seats + 1))
    for seed, (options, seats) in enumerate(cases):
        try:
            game.check_options(options, seats)
        except Illegal:
            continue
        played += bool(check_game(game, options, seats, seed).reason)
    assert played


@pytest.mark.parametrize("seats", [2, 8])
def test_a_game_with_secrets_dice_and_an_alarm_conforms(seats):
    assert check_game(SealedBids(), seats=seats).reason == "nearest"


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
