"""What fair play keeps about a user, for "my data"."""

from typing import Any

from lobby.fair_play.figures import Figures
from lobby.fair_play.models import Case, Measurement


def evidence_about(user_id: int) -> dict[str, Any]:
    """It leaves out why a case was opened, which could give away who reported them."""
    games = Measurement.objects.filter(user=user_id).order_by("seat")
    return {
        "case": Case.objects.filter(user=user_id).values("handled").first(),
        "games": games.values("seat__match", "pool", "rating", *Figures._fields),
    }
