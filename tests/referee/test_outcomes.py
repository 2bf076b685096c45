import msgspec
import pytest

from games.models import Match
from games.referee.judging.progress import Progress
from games.referee.outcomes import outcome_of


@pytest.mark.parametrize(
    ("winners", "points"), [([0, 1], (0.5, 0.5)), ([], (0.5, 0.5)), ([1], (0, 1))]
)
def test_a_win_that_both_share_scores_as_a_draw(winners, points):
    progress = msgspec.json.encode(Progress(1, 0, fresh_from=(1, 1), first_ply=(1, 2)))
    match = Match(winners=winners, reason="richest", progress=progress.decode())
    assert outcome_of(match) == ("played", points, ())
