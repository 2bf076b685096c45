"""Staff can read and delete. Deleting a rating starts it afresh."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.five.puzzles.models import (
    Dare,
    DareSolver,
    MissedWin,
    PuzzleRating,
    Rush,
    SolverRating,
    Try,
)
from games.five.study.admin import Deletable


class Listed(Deletable):
    """Shows only what its list shows, and so no solution."""

    search_fields = ("user__username__iexact",)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.list_display


admin.site.register(SolverRating, Listed, list_display=("user", "rating", "deviation", "tries"))
admin.site.register(
    PuzzleRating,
    Listed,
    list_display=("puzzle", "rating", "deviation", "tries"),
    search_fields=("puzzle__exact",),
)
admin.site.register(
    Try, Listed, list_display=("puzzle", "user", "first", "rating", "rating_change", "solved_at")
)
admin.site.register(Rush, Listed, list_display=("user", "__str__"))
admin.site.register(Dare, Listed, list_display=("id", "user", "puzzle", "created_at"))
admin.site.register(DareSolver, Listed, list_display=("__str__", "user", "first_try"))
admin.site.register(MissedWin, Listed, list_display=("id", "user", "times_seen", "due_at"))
