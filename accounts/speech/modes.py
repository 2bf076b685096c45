"""How much may be said in a chat. The site, a club and a tournament each choose one."""

from collections.abc import Iterable

from django.db import models
from django.utils.translation import gettext_lazy as _


class Speech(models.TextChoices):
    """From the freest to the strictest."""

    FREE = "free", _("Free chat")
    PHRASES = "phrases", _("Set phrases and emotes only")
    NOTHING = "nothing", _("No chat")


def strictest(modes: Iterable[str]) -> Speech:
    return Speech(max(modes, key=Speech.values.index, default=Speech.FREE))
