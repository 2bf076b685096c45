import math
from random import Random

import pytest
from msgspec.structs import replace

from games.rules import Chance, Context, Illegal, Result, Setup, Thinking
from games.rules.codec import to_data
from games.rules.pig import Pig, play
from games.rules.pig.play import Bank, PigOptions, Roll

GAME = Pig()
CONTEXT = Context(0, Chance(Random(0)))
TWO = Setup(2)


def after(script, setup=TWO, **options):
    """A number is a roll that shows it, and `b` banks."""
    state = GAME.start(PigOptions(**options), setup, CONTEXT).state
    for word in script.split():
        state = (play.bank(state) if word == "b" else play.roll(state, int(word))).state
    return state


def test_rolls_add_up_until_they_are_banked_or_a_one_wipes_them():
    assert (GAME.view(after("3 4"), None)["points"], after("3 4").scores) == (7, (0, 0))
    assert (after("3 4 b").scores, after("3 4 b").turn) == ((7, 0), 1)
    wiped = after("3 4 b 6 6 1")
    assert (wiped.scores, wiped.turn, wiped.rolls, wiped.round) == ((7, 0), 0, (), 2)


@pytest.mark.parametrize(("least", "short", "enough"), [(0, "", "2"), (10, "4 5", "4 6")])
def test_banking_is_refused_and_not_offered_below_the_minimum(least, short, enough):
    short, enough = (after(script, min_bank_points=least) for script in (short, enough))
    assert [choice.id for choice in GAME.choices(short, 0)] == ["roll"]
    assert [choice.id for choice in GAME.choices(enough, 0)] == ["roll", "bank"]
    assert [GAME.on_timeout(state, 0, CONTEXT) for state in (short, enough)] == [Roll(), Bank()]
    with pytest.raises(Illegal):
        GAME.apply(short, 0, Bank(), CONTEXT)


def test_the_winner_is_decided_only_when_the_round_ends():
    assert GAME.result(after("5 5 b", target_score=10)) is None
    assert GAME.result(after("5 5 b 1", target_score=10)) == Result((0,), "target")
    assert GAME.result(after("5 5 b 6 5 b", target_score=10)) == Result((1,), "target")
    assert GAME.result(after("5 5 b", Setup(2, first=1), target_score=10)) is None


def test_tied_leaders_play_on_while_the_others_watch():
    tie = "6 6 b 5 5 b 6 6 b"
    state = after(tie, Setup(3), target_score=10)
    assert (state.contenders, GAME.result(state)) == ((0, 2), None)
    assert after(f"{tie} 1", Setup(3), target_score=10).turn == 2
    assert after(f"{tie} 1 1 1 2 b", Setup(3), target_score=10).winners == (2,)


def test_partners_share_a_score_and_the_win():
    options = {"team_mode": "2v2", "target_score": 10}
    state = after("6 b 2 b 4 b 1", Setup(4), **options)
    assert (state.scores, state.winners) == ((10, 2, 10, 2), (0, 2))
    roles = [GAME.role(state.options, seat).render() for seat in range(4)]
    assert roles == ["Team 1", "Team 2", "Team 1", "Team 2"]
    with pytest.raises(Illegal):
        after("", Setup(4, vacant=(3,)), **options)


def test_vacant_seats_get_no_turn():
    setup = Setup(4, first=3, vacant=(0, 2))
    assert [after(script, setup).turn for script in ("", "1", "1 1")] == [3, 1, 3]


@pytest.mark.parametrize(
    "options", [PigOptions(target_score=20, min_bank_points=20), PigOptions(team_mode="2v2")]
)
def test_options_that_cannot_be_played_are_refused(options):
    with pytest.raises(Illegal):
        GAME.check_options(options, 3)


def test_the_die_has_the_chosen_sides():
    state = after("", dice_sides=20)
    context = Context(0, Chance(Random(1)))
    for _ in range(300):
        GAME.apply(state, 0, Roll(), context)
    assert set(context.chance.rolls) == set(range(1, 21))


def decision(state, level):
    view = to_data(GAME.view(state, state.turn))
    return GAME.bot(view, state.turn, Thinking(level, Random(0), math.inf))


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_rolls_on_until_it_overtakes_a_rival_at_the_target(level):
    chasing = replace(after("2 b"), scores=(54, 24), rolls=(6,) * 5)
    assert decision(chasing, level) == Roll()
    assert decision(replace(chasing, rolls=(*chasing.rolls, 2)), level) == Bank()


@pytest.mark.parametrize("levels", [("medium", "easy"), ("hard", "medium")])
@pytest.mark.slow
def test_each_level_beats_the_one_below(levels):
    context, wins, games = Context(0, Chance(Random(2))), 0, 1500
    for number in range(games):
        state = after("", Setup(2, first=number % 2))
        while not state.winners:
            action = decision(state, levels[state.turn])
            state = GAME.apply(state, state.turn, action, context).state
        wins += state.winners == (0,)
    print(f"{levels[0]} won {wins} of {games} against {levels[1]}")
    assert wins > games / 2
