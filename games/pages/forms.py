"""The form for a new room, generated from what a game declares."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from django import forms
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.membership.models import Club
from games.clock_presets import queue_clocks
from games.pages.clock_fields import ClockRows, chosen_clock, clock_fields, unused_fields
from games.presenting.levels import levels_of
from games.presenting.translator import Translator, absent_name
from games.referee.judging.seating import NewRoom
from games.rules import Option, PerMove, Text
from games.rules.codec import to_data
from games.rules.contract import AnyGame

OPTION_PREFIX = "option_"
CLUB_PREFIX = "club:"


def pick_one(label: str, values: Mapping[Any, str], initial: Any) -> forms.Field:
    by_text = {str(value): value for value in values}
    return forms.TypedChoiceField(
        label=label,
        choices=[(str(value), name) for value, name in values.items()],
        coerce=by_text.__getitem__,
        initial=initial,
        widget=forms.RadioSelect,
    )


def _option_field(kind: msgspec.inspect.Type, option: Option, initial: Any) -> forms.Field | None:
    say = Translator().say
    label, names = say(option.label), option.values or {}
    match kind:
        case msgspec.inspect.Metadata():
            return _option_field(kind.type, option, initial)
        case msgspec.inspect.LiteralType():
            values = names or dict.fromkeys(kind.values)
            shown = {value: say(name) if name else str(value) for value, name in values.items()}
            return pick_one(label, shown, initial)
        case msgspec.inspect.BoolType():
            return pick_one(label, {False: _("no"), True: _("yes")}, initial)
        case msgspec.inspect.IntType():
            return forms.IntegerField(
                label=label, min_value=kind.ge, max_value=kind.le, initial=initial
            )
        case msgspec.inspect.StrType():
            return forms.CharField(
                label=label, max_length=kind.max_length or 200, initial=initial, required=False
            )
    return None


def option_fields(game: AnyGame, options: Mapping[str, Any]) -> dict[str, forms.Field]:
    declared = msgspec.inspect.type_info(game.options_type)
    assert isinstance(declared, msgspec.inspect.StructType)
    fields = {}
    for field in declared.fields:
        name = field.encode_name
        option = game.option_labels.get(name) or Option(Text("{name}", name=name))
        if made := _option_field(field.type, option, options.get(name)):
            fields[OPTION_PREFIX + name] = made
    return fields


def chosen_options(chosen: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """An option that has no field keeps its value."""
    return {name: chosen.get(OPTION_PREFIX + name, value) for name, value in options.items()}


class RoomForm(ClockRows, forms.Form):
    """A field that is not sent keeps its preselected value, so one button can submit it."""

    def __init__(
        self,
        game: AnyGame,
        sent: Mapping[str, str],
        *,
        may_rate: bool,
        clubs: Iterable[Club] = (),
        is_pupil: bool = False,
    ) -> None:
        super().__init__(data={}, label_suffix="")
        self.game = game
        self._options = to_data(game.preselected_options(get_language() or ""))
        self.fields |= option_fields(game, self._options)
        self._add_table_fields()
        self._add_audience(clubs, is_pupil)
        if may_rate:
            self.fields["rated"] = pick_one(_("Rated"), {False: _("no"), True: _("yes")}, False)
        self.data = {
            name: sent.get(name, str(field.initial)) for name, field in self.fields.items()
        }
        if is_pupil:
            self.data["audience"] = self.fields["audience"].initial
        for name in self.ignored:
            self.data[name] = str(self.fields[name].initial)
        opponent = self.data["opponent"]
        self.data["opponent"] = game.bot_aliases.get(opponent, opponent)

    @property
    def ignored(self) -> list[str]:
        """The fields that belong to another choice of clock."""
        return [name for name in unused_fields(self.data["clock"]) if name in self.fields]

    @property
    def has_numbered_levels(self) -> bool:
        return any(level.number for level in levels_of(self.game))

    def _add_table_fields(self) -> None:
        game, say = self.game, Translator().say
        bots = {level: say(absent_name(game.id, level)) for level in game.bot_levels}
        openers = {"me": _("me"), "them": _("my opponent"), "random": _("by lot")}
        if game.min_seats < game.max_seats:
            sizes = {count: str(count) for count in range(game.min_seats, game.max_seats + 1)}
            self.fields["seats"] = pick_one(_("Seats"), sizes, game.default_seats)
        # A limit on each move keeps a game going. One on the whole game is for those who ask.
        usual = queue_clocks(game)[0] if isinstance(game.default_clock, PerMove) else "none"
        no_clock = {"clock": pick_one(_("Clock"), {"none": _("no clock")}, "none")}
        self.fields |= {
            "opponent": pick_one(_("Opponent"), {"person": _("a person"), **bots}, "person"),
            **(clock_fields(usual) if game.allows_clocks else no_clock),
            "first": pick_one(_("Who opens"), openers, "me"),
        }
        if not game.takes_turns:
            del self.fields["first"]
        for name in ("opponent", "clock"):
            if len(self.fields[name].widget.choices) == 1:
                self.fields[name].widget = forms.HiddenInput()

    def _add_audience(self, clubs: Iterable[Club], is_pupil: bool) -> None:
        audiences = {"private": _("anyone with the link"), "public": _("everyone, in the lobby")}
        members = {
            CLUB_PREFIX + club.pk: _("members of {club}").format(club=club.name) for club in clubs
        }
        audiences = members if is_pupil else audiences | members
        label = _("Who can find the room")
        self.fields["audience"] = pick_one(label, audiences, next(iter(audiences)))

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            try:
                self.cleaned_data["clock"] = chosen_clock(self.cleaned_data)
            except forms.ValidationError as error:
                self.add_error("clock_per_move", error)
        return self.cleaned_data

    def request(self) -> NewRoom:
        chosen = self.cleaned_data
        opener = chosen.get("first")
        seats = chosen.get("seats", self.game.default_seats)
        return NewRoom(
            game=self.game.id,
            options=chosen_options(chosen, self._options),
            seats=seats,
            clock=chosen["clock"],
            rated=chosen.get("rated", False),
            private=chosen["audience"] != "public",
            club=chosen["audience"].partition(CLUB_PREFIX)[2] or None,
            bots=[] if chosen["opponent"] == "person" else [chosen["opponent"]] * (seats - 1),
            first="random" if opener == "random" else int(opener == "them") % seats,
        )
