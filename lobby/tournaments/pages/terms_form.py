"""The form that makes a tournament, and changes it later."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.refusals import Refusal
from accounts.speech.modes import Speech
from games.clock_presets import CLOCKS, queue_clocks
from games.models import Status
from games.pages.forms import chosen_options, option_fields, pick_one
from games.presenting.levels import levels_of
from games.presenting.sentences import clock_name
from games.presenting.translator import Translator
from games.referee.judging.seating import read_clock
from games.rules.codec import to_data
from games.rules.contract import AnyGame
from games.rules.registry import all_games
from games.shown import shown_games
from lobby.tournaments.commands import entering, setting_up
from lobby.tournaments.commands.setting_up import Terms
from lobby.tournaments.models import System, Tournament

PAUSES = (10, 30, 60, 120, 300)
_MINUTE = "%Y-%m-%dT%H:%M"
#: Stands for null, or for a clock that was set through the API.
_NONE, _OWN = "none", "own"


def _or_none(value: object) -> object:
    return None if value == _NONE else value


def _yes_or_no(label: str, initial: bool) -> forms.Field:
    return pick_one(label, {False: _("no"), True: _("yes")}, initial)


def _count(label: str, least: int, most: int, initial: int | None) -> forms.Field:
    return forms.IntegerField(
        label=label, min_value=least, max_value=most, initial=initial, required=False
    )


def _pause_name(seconds: int) -> str:
    count, rest = divmod(seconds, 60)
    if rest or not count:
        return ngettext("{count} second", "{count} seconds", seconds).format(count=seconds)
    return ngettext("{count} minute", "{count} minutes", count).format(count=count)


class _Preselected(forms.Form):
    """A field that is not sent keeps its first value, so a name alone is enough."""

    def fill(self, sent: Mapping[str, str]) -> None:
        self.data = {}
        for name, field in self.fields.items():
            key = self.add_prefix(name)
            self.data[key] = sent.get(key, "" if field.initial is None else str(field.initial))


class GameForm(_Preselected):
    """What depends on the game. The page holds one for each game, and shows the chosen one's."""

    def __init__(self, game: AnyGame, sent: Mapping[str, str], old: Terms | None) -> None:
        super().__init__(data={}, prefix=game.id, label_suffix="")
        self.game, say = game, Translator().say
        self._options = to_data(game.preselected_options(get_language() or ""))
        self._clocks = {key: c for key, c in CLOCKS.items() if game.allows_clocks or c is None}
        clock, bot = queue_clocks(game)[0], _NONE
        if old and old.game == game.id:
            self._options, bot = old.options, old.house_bot or _NONE
            own = read_clock(old.clock or None)
            clock = next((key for key, each in self._clocks.items() if each == own), _OWN)
            self._clocks[clock] = own
        clocks = {key: say(clock_name(each)) for key, each in self._clocks.items()}
        bots = {_NONE: _("a bye")} | {level.name: say(level.label) for level in levels_of(game)}
        self.fields |= option_fields(game, self._options) | {
            "clock": pick_one(_("Clock"), clocks, clock),
            "house_bot": pick_one(_("In an odd field, one player gets"), bots, bot),
        }
        self.fields["house_bot"].help_text = _("Choose a level, and the computer plays them.")
        for name in ("clock", "house_bot"):
            if len(self.fields[name].widget.choices) == 1:
                self.fields[name].widget = forms.HiddenInput()
        self.fill(sent)

    @property
    def rules(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name != "house_bot"]

    def terms(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        return {
            "options": chosen_options(chosen, self._options),
            "clock": to_data(self._clocks[chosen["clock"]]),
            "house_bot": _or_none(chosen["house_bot"]),
        }


class TermsForm(_Preselected):
    def __init__(
        self,
        sent: Mapping[str, str],
        *,
        is_member: bool,
        tournament: Tournament | None = None,
        club_id: str | None = None,
    ) -> None:
        super().__init__(data={}, label_suffix="")
        own = {tournament.game: all_games()[tournament.game]} if tournament else {}
        games = [g for g in (shown_games() | own).values() if g.min_seats <= 2 <= g.max_seats]
        if not games:
            raise Refusal("forbidden", _("A tournament needs a game for two."))
        old = setting_up.terms_of(tournament) if tournament else None
        self._old = old or Terms("", games[0].id, private=True, club=club_id)
        self.has_started = tournament is not None and tournament.status != Status.WAITING
        self.fields |= self._main_fields(games) | self._further_fields()
        if not is_member:
            # A guest who helps with a member's tournament can leave these as they are.
            del self.fields["rated"], self.fields["private"]
        elif self._old.club:
            del self.fields["private"]
        if self.has_started:
            for name in self.fields.keys() - setting_up.CHANGEABLE_IN_PLAY:
                del self.fields[name]
        self.game_forms = [] if self.has_started else [GameForm(g, sent, old) for g in games]
        self.fill(sent)

    def _main_fields(self, games: list[AnyGame]) -> dict[str, forms.Field]:
        old, say = self._old, Translator().say
        systems = {each.value: str(each.label) for each in System}
        return {
            "name": forms.CharField(
                label=_("Name"), max_length=setting_up.MAX_NAME, initial=old.name
            ),
            "game": pick_one(_("Game"), {game.id: say(game.name) for game in games}, old.game),
            "players": _count(_("Players expected"), 2, entering.MAX_PLAYERS, None),
            "minutes": _count(_("Minutes at hand"), 1, setting_up.MAX_MINUTES, old.minutes),
            "system": pick_one(_("System"), systems, old.system),
            "rounds": _count(_("Rounds"), 1, setting_up.MAX_ROUNDS, old.rounds),
        }

    def _further_fields(self) -> dict[str, forms.Field]:
        old = self._old
        seconds = sorted({*PAUSES, *([] if old.pause is None else [old.pause])})
        pauses = {_NONE: _("until I say")} | {each: _pause_name(each) for each in seconds}
        games = {1: _("one"), 2: _("two, and each opens once")}
        audiences = {True: _("anyone with the link or code"), False: _("everyone, in the list")}
        return {
            "pause": pick_one(
                _("Time between rounds"), pauses, _NONE if old.pause is None else old.pause
            ),
            "games": pick_one(_("Games in each pairing"), games, old.games),
            "cycles": pick_one(_("Everyone meets"), {1: _("once"), 2: _("twice")}, old.cycles),
            "third_place": _yes_or_no(_("A match for third place"), old.third_place),
            "bots": _yes_or_no(_("Bot accounts may enter"), old.bots),
            "rated": _yes_or_no(_("Rated"), old.rated),
            "private": pick_one(_("Who can find it"), audiences, old.private),
            "speech": pick_one(
                _("What can be said"), {mode.value: str(mode.label) for mode in Speech}, old.speech
            ),
            "starts_at": forms.DateTimeField(
                label=_("Starting time"),
                help_text=_("In your time zone. Leave it empty to start it yourself."),
                required=False,
                initial=old.starts_at and timezone.localtime(old.starts_at).strftime(_MINUTE),
                widget=forms.TextInput({"type": "datetime-local"}),
            ),
            "weekly": _yes_or_no(_("Repeat it every week"), old.weekly),
        }

    def clean_starts_at(self) -> datetime | None:
        """The field has no seconds, which is no reason to move the start."""
        if self.data["starts_at"] == self.fields["starts_at"].initial:
            return self._old.starts_at
        typed: datetime | None = self.cleaned_data["starts_at"]
        return typed

    @property
    def chosen_game(self) -> GameForm | None:
        return next((form for form in self.game_forms if form.game.id == self.data["game"]), None)

    def is_valid(self) -> bool:
        return super().is_valid() and (self.chosen_game is None or self.chosen_game.is_valid())

    def changes(self) -> dict[str, Any]:
        """Fields of `Terms`."""
        chosen = self.cleaned_data | {"pause": _or_none(self.cleaned_data["pause"])}
        chosen.pop("players", None)
        return chosen | (self.chosen_game.terms() if self.chosen_game else {})

    def terms(self) -> Terms:
        return replace(self._old, **self.changes())
