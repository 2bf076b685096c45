"""How someone likes the site to look and sound. Cookies keep these until there is a user."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User


class Preference(NamedTuple):
    label: Any
    values: dict[str, Any]
    #: If blank, the first of `values`.
    default: str = ""

    def read(self, given: object) -> str:
        if isinstance(given, str) and given in self.values:
            return given
        return self.default or next(iter(self.values))


_SKINS = {"paper": _("Paper, X and O"), "wood": _("Wood and stones")}
_VOLUMES = {"0": _("Off"), **{str(share): f"{share}%" for share in (25, 50, 75, 100)}}

#: These are also offered beside the board, so that changing one never means leaving a game.
LISTENING = {
    "effects": Preference(_("Volume of effects"), _VOLUMES, "100"),
    "music": Preference(_("Volume of music"), _VOLUMES),
    "ambience": Preference(_("Volume of ambience"), _VOLUMES),
    "visualiser": Preference(_("Show sounds as pictures"), {"off": _("Off"), "on": _("On")}),
    "speech": Preference(
        _("Built-in speech, for use without a screen reader"), {"off": _("Off"), "on": _("On")}
    ),
    "pace": Preference(
        _("Pace of speech"),
        {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "fastest": _("Very fast")},
        "normal",
    ),
    "keys": Preference(_("Single-key shortcuts"), {"on": _("On"), "off": _("Off")}),
}

PREFERENCES = {
    "theme": Preference(
        _("Theme"), {"auto": _("As the device"), "light": _("Light"), "dark": _("Dark")}
    ),
    "contrast": Preference(_("Contrast"), {"auto": _("As the device"), "high": _("High")}),
    "motion": Preference(_("Motion"), {"auto": _("As the device"), "reduced": _("Reduced")}),
    "skin": Preference(_("Board"), _SKINS),
    "renju": Preference(_("Board in Renju"), _SKINS, "wood"),
    "confirm": Preference(
        _("Confirm each move"),
        {"touch": _("On a touch screen"), "always": _("Always"), "never": _("Never")},
    ),
    "sound": Preference(_("Sound"), {"on": _("On"), "off": _("Off")}),
    "emotes": Preference(_("Other players’ emotes"), {"on": _("On"), "off": _("Off")}),
    **LISTENING,
}


def preferences_of(request: HttpRequest) -> dict[str, str]:
    saved = getattr(getattr(request, "user", None), "preferences", {})
    return {
        name: preference.read(saved.get(name) or request.COOKIES.get(f"caro_{name}"))
        for name, preference in PREFERENCES.items()
    }


@transaction.atomic
def save(user: User, sent: Mapping[str, str]) -> None:
    """Each change is a request of its own, and two may overlap."""
    allowed = {name: preference.values for name, preference in PREFERENCES.items()}
    row = User.objects.filter(pk=user.pk)
    user.preferences = row.select_for_update().values_list("preferences", flat=True).first() or {}
    for name, values in (allowed | {"language": dict(settings.LANGUAGES)}).items():
        if sent.get(name) in values:
            user.preferences[name] = sent[name]
    row.update(preferences=user.preferences)
