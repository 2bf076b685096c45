import json

import pytest

from games.components import folders
from games.components.config import read_config
from games.components.game import make_game
from games.components.remote import RemoteTransport
from games.rules import Chance, Context, Setup
from games.rules.codec import read_action
from games.rules.conformance import NotConforming, check_opaque_game
from tests.support.games.components import (
    EXAMPLE,
    EXAMPLE_CONFIG,
    PROBE,
    PROBE_CONFIG,
    add_folder,
    example_server,
    move,
)


def any_card(view, random):
    return move(str(random.randint(1, 5)))


@pytest.mark.slow
def test_the_example_conforms_as_an_executable():
    assert check_opaque_game(folders.load(EXAMPLE), any_card).reason == "finished"


def test_the_example_conforms_over_http():
    with example_server() as url:
        game = make_game(read_config(json.dumps(EXAMPLE_CONFIG)), RemoteTransport(url, 10))
        assert check_opaque_game(game, any_card, seed=1).reason == "finished"


@pytest.mark.slow
def test_a_game_that_names_a_winner_with_no_seat_does_not_conform():
    game = folders.load(EXAMPLE)
    honest = game.result
    game.result = lambda state: (result := honest(state)) and type(result)((7,), result.reason)
    with pytest.raises(NotConforming, match="a winner holds no seat"):
        check_opaque_game(game, lambda _, random: move(random.choice("12")), game.options_type(2))


def test_vacant_seats_are_not_sent_waited_for_or_winners(tmp_path):
    config = PROBE_CONFIG | {"players_num": 4, "role_names": ["{captain}", "mate"]}
    add_folder(tmp_path, "probe", config, logic=PROBE)
    game, sent = folders.load(tmp_path / "probe"), []
    transport, options, context = game.client.transport, game.options_type(), Context(0, Chance())
    game.client = type(game.client)(lambda *call: sent.append(call[1]) or transport(*call))
    state = game.start(options, Setup(4, 3, vacant=(1,)), context).state
    assert [json.loads(request)["occupied_positions"] for request in sent] == [[0, 2, 3]] * 2
    assert game.to_act(state) == (0, 2, 3)
    state = game.apply(state, 0, read_action(game, move("win [3,1,3,9]")), context).state
    assert game.result(state).winners == (3,)
    assert (game.min_seats, game.default_seats) == (2, 4)
    assert (game.role(options, 0).render(), game.role(options, 2)) == ("{captain}", None)
