from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.speech.matching import Entry

MAX_WORDS = 5000
SHORTEST = 2
#: Shorter ones would be found inside most words.
SHORTEST_PART = 3


class Word(models.Model):
    """One of staff's changes to the lists that come with the site."""

    class Verdict(models.TextChoices):
        BLOCK = "block", _("Block it")
        ALLOW = "allow", _("Allow it")

    text = models.CharField(
        _("word or phrase"),
        max_length=60,
        unique=True,
        help_text=_("Accents count. Put * at either end to block longer words that hold it."),
    )
    verdict = models.CharField(_("verdict"), max_length=5, choices=Verdict, default=Verdict.BLOCK)

    class Meta:
        verbose_name = _("filtered word")
        verbose_name_plural = _("filtered words")

    def __str__(self) -> str:
        return self.text

    def clean(self) -> None:
        self.text = names.key_of(names.printable(self.text))
        entry = Entry.parse(self.text)
        least = SHORTEST_PART if entry.open_start or entry.open_end else SHORTEST
        if len("".join(entry.words)) < least:
            raise ValidationError(_("That needs at least {least} letters.").format(least=least))
        if self.pk is None and Word.objects.count() >= MAX_WORDS:
            raise ValidationError(_("The list can hold {most} words.").format(most=MAX_WORDS))
