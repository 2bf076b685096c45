"""An index of openings. It names no person, and `feeding` can make it again from the games."""

from django.db import models
from django.db.models import Q

from games.five.study.models import ImportedGame
from games.models import Match


class Game(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, null=True, related_name="explored")
    imported = models.OneToOneField(
        ImportedGame, models.CASCADE, null=True, related_name="explored"
    )
    #: `black`, `white` or `draw`. An import may have none.
    winner = models.CharField(max_length=5, blank=True)
    black_seat = models.SmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(match=None) ^ Q(imported=None), name="explored_one_game"
            )
        ]

    def __str__(self) -> str:
        return str(self.match_id or self.imported_id)


class Step(models.Model):
    """A game reached a position, and went on with a move. Both are numbered by `keys`."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="steps")
    position = models.BigIntegerField()
    move = models.SmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["position", "game"], name="step_once")]

    def __str__(self) -> str:
        return f"Step {self.pk}"


class Tally(models.Model):
    """The sum of the site's steps with one position and move, so that reading adds nothing up."""

    position = models.BigIntegerField()
    move = models.SmallIntegerField()
    black = models.IntegerField(default=0)
    white = models.IntegerField(default=0)
    draws = models.IntegerField(default=0)

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [models.UniqueConstraint(fields=["position", "move"], name="tally_once")]

    def __str__(self) -> str:
        return f"Tally {self.pk}"


class WriteLock(models.Model):
    """Its one row is held by whichever process changes the index."""

    def __str__(self) -> str:
        return "The explorer's lock"
