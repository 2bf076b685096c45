"""Games that were brought from elsewhere, the engine's reviews, and studies."""

from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.five.records.model import LONGEST_TITLE, Record
from games.ids import new_id
from games.models import Match

#: Columns that hold a record's field as it is, and those that hold a blank for its None.
_PLAIN = (
    "size",
    "size_assumed",
    "rule",
    "rule_assumed",
    "annotated",
    "black",
    "white",
    "name",
    "event",
    "date",
)
_OPTIONAL = ("winner", "stated_winner", "size_anchor")


class StoredRecord(models.Model):
    """`tree` may be megabytes long, so a query that does not need it defers it."""

    size = models.SmallIntegerField(_("board size"))
    size_assumed = models.BooleanField(default=False)
    size_anchor = models.CharField(max_length=6, blank=True, default="")
    rule = models.CharField(max_length=12)
    rule_assumed = models.BooleanField()
    moves = models.TextField(_("moves"), help_text=_("Points, with spaces between."))
    winner = models.CharField(max_length=5, blank=True)
    stated_winner = models.CharField(
        max_length=5,
        blank=True,
        default="",
        help_text="The file's result, whatever the board says.",
    )
    black = models.CharField(_("Black"), max_length=60, blank=True)
    white = models.CharField(_("White"), max_length=60, blank=True)
    name = models.CharField(_("name"), max_length=LONGEST_TITLE, blank=True, default="")
    event = models.CharField(max_length=LONGEST_TITLE, blank=True, default="")
    date = models.CharField(max_length=60, blank=True, default="")
    annotated = models.BooleanField(default=False)
    length = models.IntegerField(default=0, help_text="Of the tree.")
    tree = models.TextField(blank=True, default="", help_text="Packed, as records/tree.py says.")

    class Meta:
        abstract = True

    @staticmethod
    def columns(record: Record) -> dict[str, Any]:
        return (
            {name: getattr(record, name) for name in _PLAIN}
            | {name: getattr(record, name) or "" for name in _OPTIONAL}
            | {"moves": " ".join(record.moves), "tree": record.tree, "length": len(record.tree)}
        )

    def record(self, tree: str = "", **changes: Any) -> Record:
        fields = {name: getattr(self, name) for name in _PLAIN}
        fields |= {name: getattr(self, name) or None for name in _OPTIONAL}
        return Record(moves=tuple(self.moves.split()), tree=tree, **fields | changes)


class ImportedGame(StoredRecord):
    """It has no room, players or moves of the referee's, and so cannot touch a rating."""

    id = models.CharField(primary_key=True, max_length=13, default=new_id)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, verbose_name=_("owner"))
    created_at = models.DateTimeField(_("created"))
    number = models.SmallIntegerField(help_text="Its place in the file that it came in.")

    class Meta:
        verbose_name = _("imported game")
        verbose_name_plural = _("imported games")

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("import-review", args=[self.id])


class Review(models.Model):
    """It grows by a position at a time, so any process can take it up where another stopped."""

    match = models.OneToOneField(
        Match, models.CASCADE, null=True, related_name="+", verbose_name=_("match")
    )
    imported = models.OneToOneField(
        ImportedGame, models.CASCADE, null=True, related_name="+", verbose_name=_("imported game")
    )
    match_ended_at = models.DateTimeField(
        null=True, help_text="A takeback can reopen a match, which then ends again."
    )
    verdicts = models.JSONField(default=list, help_text="One for each position, in order.")
    done = models.SmallIntegerField(_("positions judged"), default=0)
    total = models.SmallIntegerField(default=0, help_text="Set when it joins the queue.")

    class Meta:
        verbose_name = _("review")
        verbose_name_plural = _("reviews")
        constraints = [
            models.CheckConstraint(
                condition=Q(match=None) ^ Q(imported=None), name="review_of_one_game"
            )
        ]

    def __str__(self) -> str:
        return str(self.match_id or self.imported_id)


class Audience(models.TextChoices):
    PRIVATE = "private", _("Only me")
    LINK = "link", _("Anyone with the link")
    CLUB = "club", _("A club")


class Study(models.Model):
    id = models.CharField(primary_key=True, max_length=13, default=new_id)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("owner")
    )
    name = models.CharField(_("name"), max_length=LONGEST_TITLE)
    audience = models.CharField(
        _("who can read it"), max_length=7, choices=Audience, default=Audience.PRIVATE
    )
    #: Null once the club is deleted, and then only the owner can read the study.
    club = models.ForeignKey("membership.Club", models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("study")
        verbose_name_plural = _("studies")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("study", args=[self.id])

    @property
    def is_shared(self) -> bool:
        return self.audience == Audience.LINK or self.club_id is not None


class Chapter(StoredRecord):
    """It always has a tree. `moves` is the main line, which the rule need not allow."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="chapters")
    place = models.IntegerField()
    revision = models.IntegerField(default=0)
    last_save = models.CharField(
        max_length=40, blank=True, help_text="The id of the save that made this revision."
    )

    class Meta:
        ordering = ("place", "pk")

    def __str__(self) -> str:
        return f"Chapter {self.pk} of {self.study_id}"

    def get_absolute_url(self) -> str:
        return reverse("chapter", args=[self.study_id, self.pk])
