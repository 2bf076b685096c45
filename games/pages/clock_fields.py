"""The fields with which a person picks a clock, or sets one of their own."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext as _

from games.clock_presets import CLOCKS, DAYS_A_MOVE
from games.presenting.sentences import clock_name
from games.presenting.translator import Translator
from games.referee.judging.seating import read_clock
from games.rules.codec import to_data, write_json

#: By the choice of clock that needs them, the fields that are otherwise ignored.
DETAILS = {
    "own": ("clock_minutes", "clock_increment", "clock_second_minutes"),
    "own_per_move": ("clock_per_move", "clock_unit"),
}


def _minutes(label: str, initial: object, **more: Any) -> forms.Field:
    return forms.FloatField(label=label, min_value=0.25, max_value=180, initial=initial, **more)


def clock_fields(usual: str) -> dict[str, forms.Field]:
    say = Translator().say
    live = {key: say(clock_name(clock)) for key, clock in CLOCKS.items() if key not in DAYS_A_MOVE}
    own = {"own": _("other, or time odds"), "own_per_move": _("other time a move")}
    slow = {key: say(clock_name(clock)) for key, clock in DAYS_A_MOVE.items()}
    units = {1: _("seconds"), 60: _("minutes"), 3600: _("hours"), 86_400: _("days")}
    return {
        "clock": forms.ChoiceField(
            label=_("Clock"),
            choices=list((live | own | slow).items()),
            initial=usual,
            widget=forms.RadioSelect,
        ),
        "clock_minutes": _minutes(_("Minutes for the game"), 7),
        "clock_increment": forms.IntegerField(
            label=_("Seconds added each move"), min_value=0, max_value=180, initial=4
        ),
        "clock_second_minutes": _minutes(
            _("Your opponent's minutes, if they differ"),
            "",
            required=False,
            help_text=_("Time odds are only for a casual game between two."),
        ),
        "clock_per_move": forms.IntegerField(
            label=_("Time for each move"), min_value=1, initial=45
        ),
        "clock_unit": forms.TypedChoiceField(
            label=_("Unit"), choices=list(units.items()), coerce=int, initial=1
        ),
    }


def unused_fields(choice: str) -> list[str]:
    return [name for other, names in DETAILS.items() if other != choice for name in names]


def chosen_clock(chosen: Mapping[str, Any]) -> dict[str, float] | None:
    """Raises `ValidationError` for a time a move that is too long."""
    if chosen["clock"] == "own":
        minutes, second = chosen["clock_minutes"], chosen["clock_second_minutes"]
        odds = {"second_initial": round(60 * second)} if second and second != minutes else {}
        return {"initial": round(60 * minutes), "increment": chosen["clock_increment"], **odds}
    if chosen["clock"] == "own_per_move":
        clock = {"per_move": chosen["clock_per_move"] * chosen["clock_unit"]}
        try:
            return to_data(read_clock(clock))
        except msgspec.ValidationError:
            raise forms.ValidationError(_("A move can have up to 14 days.")) from None
    return to_data(CLOCKS[chosen["clock"]])


class ClockRows:
    """For `games/clock_fields.html`. Mixed into a form that has `clock_fields`."""

    def clock_rows(self: Any) -> dict[str, Any]:
        choices = [
            {
                "tag": choice.tag,
                "label": choice.choice_label,
                "slow": choice.data["value"] in DAYS_A_MOVE,
            }
            for choice in self["clock"]
        ]
        return {
            "choices": choices,
            "details": {key: [self[name] for name in names] for key, names in DETAILS.items()},
            "presets": write_json(CLOCKS),
        }


class ClockForm(ClockRows, forms.Form):
    """Only the clock, for a dialog whose script reads it."""

    def __init__(self, usual: str) -> None:
        super().__init__(label_suffix="")
        self.fields |= clock_fields(usual)
