from random import Random
from statistics import mean

import pytest

from benchmarks.battleship_shots import thinking_times
from games.rules import Chance, Context, Illegal, Result, Setup
from games.rules.battleship import Battleship, fleets
from games.rules.battleship.model import BattleshipOptions, Fire
from games.rules.codec import read_action, to_data
from tests.support.games.fleets import ROWS, ROWS_POINTS, SPACED, deploy, ship

GAME = Battleship()


def context(seed=0):
    return Context(0, Chance(Random(seed)))


def started(**options):
    return GAME.start(BattleshipOptions(**options), Setup(2), context()).state


def deployed(state, seat, ships):
    return GAME.apply(state, seat, read_action(GAME, deploy(ships)), context()).state


def battle(points="", **options):
    state = deployed(deployed(started(**options), 1, ROWS), 0, SPACED)
    for at in points.split():
        state = GAME.apply(state, state.turn, Fire(at), context()).state
    return state


def refusal(state, action, seat=0):
    with pytest.raises(Illegal) as refused:
        GAME.apply(state, seat, read_action(GAME, action), context())
    return refused.value.reason.render()


@pytest.mark.parametrize(
    ("ships", "reason"),
    [
        ([*ROWS, ship("a9", 2)], "extra ship of length 2"),
        ([*ROWS[:4], ship("a9", 10**12)], "extra ship of length 1000000000000"),
        ([*ROWS[:4], ship("a9", -1)], "extra ship of length -1"),
        (ROWS[1:], "missing a ship of length 5"),
        ([], "missing"),
        ([*ROWS[:4], ship("e1", 2, False)], "overlap at e1"),
        ([*ROWS[:4], ship("j9", 2)], "j9 runs off the board"),
        ([*ROWS[:4], ship("j10", 2, False)], "j10 runs off the board"),
        ([*ROWS[:4], ship("k1", 2, False)], "k1 runs off the board"),
        ([*ROWS[:4], ship("h0", 2, False)], "h0 runs off the board"),
    ],
)
def test_a_wrong_fleet_is_refused_with_its_cause(ships, reason):
    assert reason in refusal(started(), deploy(ships))


def test_ships_may_touch_unless_the_option_forbids_it_even_at_a_corner():
    corner = [*SPACED[:4], ship("f2", 2)]
    assert deployed(started(), 0, corner).ready == (True, False)
    assert deployed(started(no_touching=True), 0, SPACED).ready == (True, False)
    assert refusal(started(no_touching=True), deploy(corner)) == "The ships at a1 and f2 touch."


@pytest.mark.parametrize("no_touching", [False, True])
def test_random_fleets_are_legal_and_differ(no_touching):
    offered = {fleets.random_fleet(Chance(Random(seed)), no_touching) for seed in range(200)}
    for fleet in offered:
        fleets.check(fleet, no_touching)
    assert len(offered) == 200


def test_both_deploy_at_once_and_the_offered_layout_stands_on_a_timeout():
    state = started()
    assert GAME.to_act(state) == (0, 1)
    (suggestion,) = GAME.choices(state, 1)
    assert suggestion.action == GAME.on_timeout(state, 1, context())
    after = GAME.apply(state, 1, suggestion.action, context()).state
    assert (after.fleets, GAME.to_act(after)) == (state.fleets, (0,))
    assert refusal(after, {"type": "fire", "at": "a1"}) == "Deploy your fleet first."
    assert "already deployed" in refusal(battle(), deploy(ROWS))


def test_players_alternate_unless_a_hit_earns_another_shot():
    assert [battle(points).turn for points in ("a1", "j10")] == [1, 1]
    turns = [battle(points, extra_shot=True).turn for points in ("a1", "a5 b5", "a1 j10")]
    assert turns == [0, 0, 1]


def test_a_shot_must_be_new_and_on_the_board():
    state = battle("a1 a1")
    assert refusal(state, {"type": "fire", "at": "a1"}) == "You have already fired at a1."
    assert refusal(state, {"type": "fire", "at": "a11"}) == "a11 is off the board."
    forced = {GAME.on_timeout(state, 0, context(seed)).at for seed in range(1000)}
    assert len(forced) == 99
    assert "a1" not in forced


def test_only_a_sunk_ship_is_revealed():
    wounded = battle("a5 j10")
    assert GAME.view(wounded, 0)["fleets"][1] == []
    step = GAME.apply(wounded, 0, Fire("b5"), context())
    assert step.events[0].data == {"seat": 0, "at": "b5", "outcome": "sunk", "ship": ROWS[4]}
    assert GAME.view(step.state, None)["fleets"] == [[], [{**ROWS[4], "sunk": True}]]


def test_sinking_the_last_ship_wins():
    assert GAME.result(battle(" ".join(ROWS_POINTS[:-1]), extra_shot=True)) is None
    state = battle(" ".join(ROWS_POINTS), extra_shot=True)
    assert (GAME.result(state), GAME.to_act(state)) == (Result((0,), "fleet_sunk"), ())
    assert GAME.describe_result(state).render() == "The whole fleet sunk in 17 shots"


@pytest.mark.parametrize("viewer", [1, None])
def test_the_fleets_are_revealed_however_the_match_ends(viewer):
    playing = battle("a1")
    assert GAME.view_action(playing, deploy(SPACED), 0, viewer) == {"type": "deploy"}
    for ended in (GAME.on_stop(playing), battle(" ".join(ROWS_POINTS), extra_shot=True)):
        view = to_data(GAME.view(ended, viewer))
        assert view["phase"] == "over"
        assert view["fleets"][0] == [{**each, "sunk": False} for each in SPACED]
        assert GAME.view_action(ended, deploy(SPACED), 0, viewer) == deploy(SPACED)


@pytest.mark.slow
def test_each_level_needs_fewer_shots_than_the_one_below():
    easy, medium, hard = (
        mean(len(thinking_times(level, seed)) for seed in range(80)) for level in GAME.bot_levels
    )
    assert easy > medium > hard
    assert hard <= 46
