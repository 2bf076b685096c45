"""What is kept about one person's puzzles, for their download."""

from typing import Any

from accounts.models import User
from games.five.puzzles.models import Dare, DareSolver, MissedWin, Rush, SolverRating, Try


def kept_about(user: User) -> dict[str, Any]:
    fields: dict[str, tuple[Any, str]] = {
        "rating": (SolverRating, "rating deviation volatility tries"),
        "tries": (Try, "puzzle first decided_at rating rating_change answer_shown solved_at"),
        "rush": (Rush, "rule results earlier_best"),
        "dares": (Dare, "id puzzle language created_at"),
        "dares_solved": (DareSolver, "dare first_try"),
        "missed_wins": (MissedWin, "id match problem__moves times_seen due_at created_at"),
    }
    return {
        name: model.objects.filter(user=user).values(*columns.split())
        for name, (model, columns) in fields.items()
    }
