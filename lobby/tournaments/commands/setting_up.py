"""Making a tournament, and changing its terms."""

from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

import msgspec
from asgiref.sync import async_to_sync
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import UNSET, Meta, Struct, UnsetType

from accounts import names
from accounts.capacity import limits
from accounts.friends import lock_users
from accounts.membership import meeting
from accounts.models import User
from accounts.refusals import Refusal
from accounts.speech import word_filter
from games.models import Status
from games.models.rooms import UNFINISHED, new_id
from games.referee import privacy
from games.referee.committing import faults_as_refusals
from games.referee.faults import call_rules
from games.referee.judging import seating
from games.referee.judging.snapshot import RoomSnapshot
from games.rules.codec import to_data
from games.runtime.site_time import clock
from games.shown import require_shown
from lobby.chat import chat_feed
from lobby.tournaments import codes, systems
from lobby.tournaments.commands import entering
from lobby.tournaments.commands.changing import as_organiser, check_organiser, check_unfinished
from lobby.tournaments.director import advancing, reminding, rooms
from lobby.tournaments.finding import find
from lobby.tournaments.models import Entry, System, Tournament

MAX_NAME = 80
MAX_ROUNDS = 30
MAX_MINUTES = 720
MAX_PAUSE_SECONDS = 14 * 24 * 3600
MAX_DAYS_AHEAD = 366
#: That one person organises.
MAX_UNFINISHED = 30
ARENA_MINUTES = 30
_A_MOMENT_AGO = timedelta(minutes=5)
#: What can still be changed once a tournament has started.
CHANGEABLE_IN_PLAY = {"name", "pause", "rounds", "private", "speech"}


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    game: str
    system: systems.System = "swiss"
    options: dict[str, Any] = {}
    clock: Annotated[dict[str, float] | None, Meta(description="As for a room.")] | UnsetType = (
        UNSET
    )
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | None = None
    minutes: Annotated[int, Meta(ge=1, le=MAX_MINUTES)] | None = None
    games: Annotated[int, Meta(ge=1, le=2)] = 1
    cycles: Annotated[int, Meta(ge=1, le=2)] = 1
    third_place: bool = False
    pause: Annotated[int, Meta(ge=0, le=MAX_PAUSE_SECONDS)] | None = 30
    rated: bool = False
    private: bool = False
    bots: bool = False
    house_bot: str | None = None
    starts_at: Annotated[datetime, Meta(tz=True)] | None = None
    weekly: bool = False
    club: Annotated[
        meeting.ClubId | None, Meta(description="A club that you lead. Only its members see it.")
    ] = None
    speech: Literal["free", "phrases", "nothing"] = "free"


def terms_of(tournament: Tournament) -> Terms:
    stored: dict[str, Any] = {name: getattr(tournament, name) for name in Terms.__struct_fields__}
    stored |= {"house_bot": tournament.house_bot or None, "club": tournament.club_id}
    return Terms(**stored)


async def _sample_room(terms: Terms) -> RoomSnapshot:
    """A tournament's terms are good if a room can be opened on them."""
    game = seating.find_game(terms.game)
    if not game.min_seats <= 2 <= game.max_seats:
        raise Refusal("malformed", _("A tournament needs a game for two."))
    if terms.house_bot not in (None, *game.bot_levels):
        raise Refusal.malformed(f"`house_bot` is null or one of: {', '.join(game.bot_levels)}")
    request = seating.NewRoom(terms.game, terms.options, 2, terms.clock, terms.rated)
    async with faults_as_refusals("(new)"):
        return await call_rules(game, lambda: seating.empty_room(request, 0))


def _check_start(starts_at: datetime) -> None:
    if not -_A_MOMENT_AGO <= starts_at - timezone.now() <= timedelta(MAX_DAYS_AHEAD):
        raise Refusal("malformed", _("The start must be between now and a year from now."))


def checked_name(typed: str) -> str:
    name = names.printable(typed)
    if not 0 < len(name) <= MAX_NAME or not names.key_of(name):
        message = _("A tournament's name has 1 to {most} characters.")
        raise Refusal("malformed", message, most=MAX_NAME)
    return name


def _checked(terms: Terms, user: User, old: Tournament | None = None) -> dict[str, Any]:
    """The tournament's fields."""
    if old is None or old.game != terms.game:
        require_shown(seating.find_game(terms.game))
    name = checked_name(terms.name)
    if old and terms.club != old.club_id:
        raise Refusal("illegal", _("A tournament cannot move into a club, or out of one."))
    if terms.club:
        terms = msgspec.structs.replace(terms, private=True)
    if old is None or name != old.name:
        word_filter.require_clean(name)
    if user.is_guest and not terms.private and (old is None or old.private):
        raise Refusal("forbidden", _("Sign up to hold a public tournament, or make it private."))
    if terms.starts_at and terms.starts_at != (old and old.starts_at):
        _check_start(terms.starts_at)
    if terms.weekly and terms.starts_at is None:
        raise Refusal("malformed", _("A weekly tournament needs a starting time."))
    room = async_to_sync(_sample_room)(terms)
    if room.is_correspondence and terms.system == System.ARENA:
        raise Refusal("malformed", _("An arena is too short for an hour or more a move."))
    fields = msgspec.structs.asdict(terms)
    fields["club_id"] = fields.pop("club")
    return fields | {
        "name": name,
        "options": to_data(room.options),
        "clock": to_data(room.clock),
        "rated": room.rated,
        "house_bot": terms.house_bot or "",
        "rounds": terms.rounds if terms.system == System.SWISS else None,
        "minutes": terms.minutes or (ARENA_MINUTES if terms.system == System.ARENA else None),
    }


def create(user: User, terms: Terms) -> Tournament:
    fields = _checked(terms, user)
    limits.spend("tournaments by user", user.pk)
    zone = timezone.get_current_timezone_name()
    tournament = Tournament(
        new_id(), founder=user, time_zone=zone, changed_at=clock.peek(), **fields
    )
    with transaction.atomic():
        if not lock_users([user.pk]):
            raise Refusal.unavailable()
        if terms.club:
            meeting.require_leader(user.pk, terms.club)
        meeting.require_entry(user.pk, terms.club)
        unfinished = Tournament.objects.filter(founder=user, status__in=UNFINISHED)
        if settings.CARO_RATE_LIMITS and unfinished.count() >= MAX_UNFINISHED:
            message = _("You have {most} unfinished tournaments. Finish one first.")
            raise Refusal("rate_limited", message, most=MAX_UNFINISHED)
        codes.save_with_new_code(tournament)
        tournament.organisers.add(user)
        advancing.wake(tournament.pk, tournament.changed_at + advancing.ABANDONED_AFTER_MS)
    return tournament


def change(tournament_id: str, user: User, changes: dict[str, Any]) -> None:
    """`changes` has some of the fields of `Terms`, as JSON data."""
    old = find(tournament_id)
    check_organiser(old, user)
    try:
        terms = msgspec.convert(msgspec.to_builtins(terms_of(old)) | changes, Terms)
    except msgspec.ValidationError as error:
        raise Refusal.malformed(error) from None
    fields = _checked(terms, user, old)
    fields = {name: value for name, value in fields.items() if value != getattr(old, name)}
    with as_organiser(tournament_id, user) as tournament:
        check_unfinished(tournament)
        if tournament.status != Status.WAITING:
            _check_in_play(tournament, fields)
        for name, value in fields.items():
            setattr(tournament, name, value)
        if "pause" in fields and tournament.round and not tournament.short_since:
            tournament.next_round_at = None
        if fields.get("private"):
            privacy.hide_rooms(rooms.ORIGIN, tournament.pk)
        if "bots" in fields and not tournament.bots:
            bots = tournament.entries.filter(user__is_bot=True, status=Entry.Status.ACTIVE)
            bots.update(status=Entry.Status.WITHDRAWN)
        if "speech" in fields:
            transaction.on_commit(chat_feed.rules_changed)
        if "starts_at" in fields:
            reminding.withdraw(tournament.pk)
            tournament.time_zone = timezone.get_current_timezone_name()
        entering.check_size(tournament, entering.field_size(tournament))
        if "private" in fields and len(tournament.code or "") < codes.length_for(tournament):
            codes.save_with_new_code(tournament)


def _check_in_play(tournament: Tournament, fields: dict[str, Any]) -> None:
    if fields.keys() - CHANGEABLE_IN_PLAY:
        message = _("After the start only the name, rounds, pause, privacy and chat can change.")
        raise Refusal("illegal", message)
    if "rounds" in fields:
        if (fields["rounds"] or 0) < max(1, tournament.round):
            message = _("Round {round} has been paired already.")
            raise Refusal("illegal", message, round=tournament.round)
        if tournament.round:
            tournament.next_round_at = None
