import pytest

from lobby.tournaments.systems import Suggestion, most_swiss_rounds, suggest


@pytest.mark.parametrize(
    ("players", "minutes", "suggestion"),
    [
        (0, None, Suggestion("round_robin", 1, 5)),
        (6, 45, Suggestion("round_robin", 5, 29)),
        (6, 20, Suggestion("swiss", 3, 17)),
        (24, None, Suggestion("swiss", 7, 41)),
        (24, 35, Suggestion("swiss", 6, 35)),
        (24, 20, Suggestion("arena", 0, 20)),
        (500, 60, Suggestion("swiss", 10, 59)),
    ],
)
def test_the_suggestion_fits_the_field_and_the_time(players, minutes, suggestion):
    assert suggest(players, minutes, game_seconds=300) == suggestion


def test_two_games_a_pairing_take_longer():
    assert suggest(4, None, 300, games=2, pause_seconds=0).minutes == 30


def test_a_suggested_swiss_can_be_paired():
    for players in range(2, 70):
        for minutes in (10, 20, 40, None):
            suggestion = suggest(players, minutes, 200)
            assert suggestion.system != "swiss" or suggestion.rounds <= most_swiss_rounds(players)
