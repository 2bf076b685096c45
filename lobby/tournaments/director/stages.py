"""A tournament's start, its pauses and its finish. Each is called with the tournament locked."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from django.db.models import F, QuerySet
from django.utils import timezone

from games.models import Rating, Status
from games.models.rooms import new_id
from games.ratings import pools
from games.rules.codec import read_options
from games.rules.registry import all_games
from lobby.tournaments import codes, planning, tables
from lobby.tournaments.director import reminding
from lobby.tournaments.models import Entry, Pairing, System, Tournament

_WEEK = timedelta(weeks=1)
_REPEATED = """
    name founder_id game options clock rated private system rounds minutes games cycles third_place
    pause bots house_bot weekly time_zone club_id speech
"""


def ratings_of(tournament: Tournament, user_ids: list[int | None]) -> dict[int | None, int]:
    game = all_games()[tournament.game]
    pool = pools.key_for(game, read_options(game, tournament.options))
    rated = Rating.objects.filter(game=pool, user__in=user_ids)
    return dict.fromkeys(user_ids, Rating.START) | dict(rated.values_list("user", "value"))


def start(tournament: Tournament, now: int) -> None:
    _plan_next_week(tournament, now)
    entries = list(tournament.entries.all())
    ratings = ratings_of(tournament, [entry.user_id for entry in entries])
    for entry in entries:
        entry.rating = ratings[entry.user_id]
    field = tables.seeded(entries)
    for number, entry in field.items():
        entry.number = number
    Entry.objects.bulk_update(entries, ["number", "rating"], batch_size=200)

    tournament.status, tournament.started_at = Status.PLAYING, timezone.now()
    if tournament.system == System.SWISS:
        tournament.rounds = planning.swiss_rounds(tournament, len(field))
    if tournament.system == System.ARENA:
        tournament.round, tournament.ends_at = 1, now + 60_000 * (tournament.minutes or 0)
    else:
        tournament.next_round_at = now
    if tournament.system == System.ROUND_ROBIN and len(field) % 2:
        house_bot(tournament)


def house_bot(tournament: Tournament) -> Entry | None:
    """It enters when it is first needed."""
    if not tournament.house_bot:
        return None
    if entry := tournament.entries.exclude(bot="").first():
        return entry
    return tournament.entries.create(bot=tournament.house_bot, number=next_number(tournament))


def next_number(tournament: Tournament) -> int:
    return tournament.entries.exclude(number=None).count() + 1


def set_paused(pairings: QuerySet[Pairing], paused: bool) -> None:
    running = pairings.filter(ended_at=None, paused=not paused)
    running.update(paused=paused, orders=F("orders") + 1)


def resume(tournament: Tournament, now: int) -> None:
    """Every board, and the tournament's own timers."""
    set_paused(tournament.pairings.all(), False)
    if tournament.paused_at:
        lost, tournament.paused_at = now - tournament.paused_at, None
        for timer in ("ends_at", "next_round_at", "short_since"):
            if (at := getattr(tournament, timer)) is not None:
                setattr(tournament, timer, at + lost)


def finish(tournament: Tournament, because: str, now: int) -> None:
    """Games that are still running go on, but not for the tournament."""
    if tournament.status == Status.WAITING and because != "organiser":
        _plan_next_week(tournament, now)
    for pairing in tournament.pairings.filter(ended_at=None):
        pairing.overtime, pairing.ended_at = True, now
        pairing.orders, pairing.paused = pairing.orders + pairing.paused, False
        pairing.save(update_fields=["overtime", "ended_at", "orders", "paused"])
    reminding.withdraw(tournament.pk)
    tournament.status, tournament.ended_because = Status.FINISHED, because
    tournament.ended_at, tournament.code = timezone.now(), None
    tournament.next_round_at = tournament.paused_at = tournament.short_since = None
    store_places(tournament)


def store_places(tournament: Tournament) -> None:
    table = tables.load(tournament)
    if table.pairings:
        for rank, row in tables.ranked(table):
            table.entries[row.number].rank, table.entries[row.number].points = rank, row.points
        Entry.objects.bulk_update(table.entries.values(), ["rank", "points"], batch_size=200)


def reopen(tournament: Tournament) -> None:
    """For a pairing of the last round that is to be played again."""
    tournament.status, tournament.ended_because, tournament.ended_at = Status.PLAYING, "", None
    tournament.entries.update(rank=None, points=None)
    codes.save_with_new_code(tournament)


def _plan_next_week(tournament: Tournament, now: int) -> None:
    organisers = list(tournament.organisers.filter(is_active=True))
    if not (tournament.weekly and tournament.starts_at and organisers):
        return
    # In the organiser's zone, where adding a week keeps the hour.
    starts_at = tournament.starts_at.astimezone(ZoneInfo(tournament.time_zone)) + _WEEK
    while starts_at <= timezone.now():
        starts_at += _WEEK
    same = {name: getattr(tournament, name) for name in _REPEATED.split()}
    following = Tournament(
        new_id(), previous=tournament, starts_at=starts_at, changed_at=now, **same
    )
    codes.save_with_new_code(following)
    following.organisers.set(organisers)
