from piglet import Piglet

from games.rules.conformance import check_all


def test_piglet_conforms():
    assert check_all(Piglet()) > 0
