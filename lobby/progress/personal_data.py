"""This app's part of the file that a user downloads."""

from typing import Any

from lobby.progress.models import Award, Day, Week, Win


def progress_of(user_id: int) -> dict[str, Any]:
    parts = {
        "awards": Award.objects.values("kind", "subject", "date", "points"),
        "weeks": Week.objects.values("monday", "points"),
        "days": Day.objects.values("date", "time_zone", "streak"),
        "ladder_wins": Win.objects.values("game", "level", "match"),
    }
    return {name: rows.filter(user=user_id).order_by("pk") for name, rows in parts.items()}
