from datetime import datetime

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from site_settings.choices import Entry, PageKind

DEFAULT_NAME = "Caro"
MAX_PAGE_LENGTH = 40_000


class SiteSettings(models.Model):
    """One row, or none while the owner has chosen nothing. Read it through `current.site()`."""

    ID = 1

    id = models.PositiveSmallIntegerField(primary_key=True, default=ID, editable=False)
    name = models.CharField(_("name"), max_length=40, default=DEFAULT_NAME)
    #: A PNG. It is here, and not in a file, so that every process and every backup has it.
    logo = models.BinaryField(default=b"")
    logo_digest = models.CharField(max_length=16, blank=True, editable=False)
    colour = models.CharField(_("colour"), max_length=7, blank=True)
    #: Blank leaves it to each browser.
    language = models.CharField(_("default language"), max_length=10, blank=True)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    #: Not those that are shown, so that a game which is installed later appears.
    hidden_games = models.JSONField(default=list, editable=False)
    contact = models.CharField(_("contact"), max_length=200, blank=True)
    entry = models.CharField(_("who gets in"), max_length=12, choices=Entry, default=Entry.EVERYONE)
    #: One of `accounts.speech.modes.Speech`.
    speech = models.CharField(_("what can be said"), max_length=7, default="free")
    word_filter = models.BooleanField(_("filter rude words"), default=True)

    class Meta:
        verbose_name = verbose_name_plural = _("site settings")
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_site")]

    def __str__(self) -> str:
        return self.name


class Page(models.Model):
    kind = models.CharField(_("page"), max_length=12, choices=PageKind)
    language = models.CharField(_("language"), max_length=10, choices=settings.LANGUAGES)
    #: Markdown.
    text = models.TextField(_("text"), max_length=MAX_PAGE_LENGTH)

    class Meta:
        verbose_name = _("page")
        verbose_name_plural = _("pages")
        constraints = [models.UniqueConstraint(fields=["kind", "language"], name="page_once")]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} ({self.get_language_display()})"

    def get_absolute_url(self) -> str:
        return f"/{self.kind}/"


class Invitation(models.Model):
    """Lets people sign up while the site is by invitation."""

    code = models.CharField(_("code"), max_length=10, unique=True, editable=False)
    note = models.CharField(_("note"), max_length=80, blank=True)
    most_uses = models.PositiveIntegerField(_("most sign-ups"), null=True, blank=True)
    uses = models.PositiveIntegerField(_("sign-ups"), default=0, editable=False)
    last_day = models.DateField(_("last day"), null=True, blank=True)

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")

    def __str__(self) -> str:
        return self.note or self.code


class SetupLink(models.Model):
    """The hash of a link that makes the first staff user."""

    digest = models.CharField(max_length=64, primary_key=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Setup link until {self.expires_at}"


class Check(models.Model):
    """How something that the owner relies on last went, such as the nightly backup."""

    name = models.CharField(max_length=20, primary_key=True)
    passed_at = models.DateTimeField(null=True)
    #: What the last success made, such as a file.
    result = models.TextField(blank=True)
    #: Null if it has passed since.
    failed_at = models.DateTimeField(null=True)
    error = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def named(cls, name: str) -> "Check":
        return cls.objects.filter(name=name).first() or cls(name=name)

    @classmethod
    def passed(cls, name: str, result: str = "", at: datetime | None = None) -> None:
        news = {"passed_at": at or timezone.now(), "result": result, "failed_at": None, "error": ""}
        cls.objects.update_or_create(name=name, defaults=news)

    @classmethod
    def failed(cls, name: str, error: str) -> None:
        news = {"failed_at": timezone.now(), "error": error.replace("\0", "")[:500]}
        cls.objects.update_or_create(name=name, defaults=news)
