"""What people did with puzzles. The shipped puzzles themselves are files, named here by id."""

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.five.puzzles.problems.puzzle import Puzzle
from games.ids import new_id
from games.models import Match


class Rated(models.Model):
    """Glicko-2's three numbers."""

    rating = models.FloatField(_("rating"))
    deviation = models.FloatField(_("deviation"))
    volatility = models.FloatField(default=0.06)
    tries = models.IntegerField(_("rated tries"), default=0)

    class Meta:
        abstract = True


class SolverRating(Rated):
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("user")
    )

    class Meta:
        verbose_name = _("solver’s rating")
        verbose_name_plural = _("solvers’ ratings")

    def __str__(self) -> str:
        return f"{self.rating:.0f}"


class PuzzleRating(Rated):
    """A puzzle with no row has the rating that it was shipped with."""

    puzzle = models.CharField(_("puzzle"), primary_key=True, max_length=13)
    moved_by_newcomers = models.FloatField(default=0)

    class Meta:
        verbose_name = _("puzzle’s rating")
        verbose_name_plural = _("puzzles’ ratings")

    def __str__(self) -> str:
        return self.puzzle


class Try(models.Model):
    """All of one person's attempts at one puzzle."""

    class First(models.TextChoices):
        OPEN = "open", _("under way")
        SOLVED = "solved", _("solved")
        FAILED = "failed", _("failed")
        HINTED = "hinted", _("took a hint")

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="+",
        db_index=False,
        verbose_name=_("user"),
    )
    puzzle = models.CharField(_("puzzle"), max_length=13)
    first = models.CharField(_("first try"), max_length=6, choices=First, default=First.OPEN)
    decided_at = models.DateTimeField(null=True, help_text="When the first try ended.")
    rating = models.IntegerField(
        _("rating"), null=True, help_text=_("The solver’s, after a rated try.")
    )
    rating_change = models.IntegerField(_("rating change"), null=True)
    answer_shown = models.BooleanField(default=False, help_text="Before it was solved.")
    solved_at = models.DateTimeField(_("solved"), null=True)

    class Meta:
        verbose_name = _("try")
        verbose_name_plural = _("tries")
        constraints = [models.UniqueConstraint(fields=["user", "puzzle"], name="try_once")]

    def __str__(self) -> str:
        return self.puzzle


class Rush(models.Model):
    """A person's latest rush, and their best score."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("user")
    )
    rule = models.CharField(_("Rule"), max_length=12)
    ends_at = models.BigIntegerField()
    puzzle = models.CharField(max_length=13, blank=True, help_text="The one to solve now.")
    results = models.JSONField(
        default=list, help_text="Each puzzle's id, and whether it was solved."
    )
    earlier_best = models.SmallIntegerField(default=0)

    class Meta:
        verbose_name = _("rush")
        verbose_name_plural = _("rushes")

    def __str__(self) -> str:
        return f"{self.score}/{len(self.results)}"

    @property
    def score(self) -> int:
        return sum(solved for _puzzle, solved in self.results)

    @property
    def best(self) -> int:
        return max(self.score, self.earlier_best)


class Dare(models.Model):
    id = models.CharField(primary_key=True, max_length=13, default=new_id)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="+",
        db_index=False,
        verbose_name=_("user"),
    )
    puzzle = models.CharField(_("puzzle"), max_length=13)
    language = models.CharField(max_length=8, help_text="Of its preview: chat apps ask in none.")
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("dare")
        verbose_name_plural = _("dares")
        constraints = [models.UniqueConstraint(fields=["user", "puzzle"], name="dare_once")]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("puzzles:dare", args=[self.id])


class DareSolver(models.Model):
    dare = models.ForeignKey(Dare, models.CASCADE, related_name="solvers", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("user")
    )
    first_try = models.BooleanField(_("first try"))

    class Meta:
        verbose_name = _("solver")
        verbose_name_plural = _("solvers")
        constraints = [models.UniqueConstraint(fields=["dare", "user"], name="dare_solver_once")]

    def __str__(self) -> str:
        return self.dare_id


class MissedWin(models.Model):
    id = models.CharField(primary_key=True, max_length=13, default=new_id)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="+",
        db_index=False,
        verbose_name=_("user"),
    )
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", verbose_name=_("match"))
    position = models.CharField(max_length=13, help_text="The same for its turns and mirrors.")
    problem = models.JSONField(help_text="The puzzle, with its solution.")
    times_seen = models.SmallIntegerField(_("times solved in a row"), default=0)
    due_at = models.DateTimeField(_("due"), null=True, help_text=_("Empty once it is learnt."))
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("missed win")
        verbose_name_plural = _("missed wins")
        constraints = [models.UniqueConstraint(fields=["user", "position"], name="missed_once")]

    def __str__(self) -> str:
        return self.id

    @property
    def puzzle(self) -> Puzzle:
        return msgspec.convert(self.problem | {"id": self.id}, Puzzle)
