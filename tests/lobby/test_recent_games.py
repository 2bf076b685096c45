"""The home page's panel of games that have just been played."""

import pytest

from accounts.models import User
from lobby.pages.recent_games import recent_games
from tests.support.games.played import played

pytestmark = pytest.mark.django_db(transaction=True)

WON = "h8 a1 i8 a2 j8 a3 k8 a4 l8"


def test_it_shows_no_private_game_and_none_of_a_banned_player():
    loser, *winners = (User.objects.create(username=n) for n in ("Ann", "Bao", "Rude", "Shy"))
    for winner in winners:
        played([winner, loser], WON, private=winner.username == "Shy")

    def named():
        return [winner.username for winner in winners if winner.username in recent_games(0)]

    assert named() == ["Bao", "Rude"]
    User.objects.filter(username="Rude").update(is_active=False)
    assert named() == ["Bao"]
