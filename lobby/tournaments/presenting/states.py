"""Building a tournament's state: the same for everyone, and then what is added for one reader."""

import threading
from collections import defaultdict
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import Count, Q
from msgspec.structs import replace

from games.models import Status
from games.presenting.sentences import clock_name
from games.presenting.translator import absent_name
from games.referee.judging.seating import read_clock
from games.rules import Text
from games.rules.codec import read_options
from games.rules.registry import all_games
from games.runtime.site_time import clock
from lobby.profiles import online
from lobby.tournaments import planning, systems, tables
from lobby.tournaments.models import Entry, PairingGame, System, Tournament
from lobby.tournaments.presenting.shapes import (
    Organiser,
    PairingState,
    StandingRow,
    Summary,
    TournamentState,
)


class Shared(NamedTuple):
    state: TournamentState
    #: By user.
    numbers: dict[int, int]
    #: The users who are expected to have a page open.
    expected: list[int]


class _Latest:
    def __init__(self) -> None:
        #: Hundreds ask at once after each change, and one build serves them all.
        self.lock = threading.Lock()
        self.version = (-1, -1)
        self.shared: Shared


@lru_cache(maxsize=64)
def _latest(tournament_id: str) -> _Latest:
    return _Latest()


def name_of(entry: Entry, game_id: str) -> str | Text:
    return entry.alias or (entry.user.username if entry.user else absent_name(game_id, entry.bot))


def _summary_fields(tournament: Tournament, players: int) -> dict[str, Any]:
    game = all_games()[tournament.game]
    title = game.title(read_options(game, tournament.options))
    is_arena = tournament.system == System.ARENA
    worked_out = {
        "url": tournament.get_absolute_url(),
        "terms": Text(
            "{game} · {clock}", game=title, clock=clock_name(read_clock(tournament.clock))
        ),
        "correspondence": tournament.is_correspondence,
        "players": players,
        "club": tournament.club_id,
        "rounds": None if is_arena else planning.total_rounds(tournament, players),
    }
    stored = (name for name in Summary.__struct_fields__ if name not in worked_out)
    return {name: getattr(tournament, name) for name in stored} | worked_out


def summaries(tournaments: list[Tournament]) -> list[Summary]:
    counted = Q(status=Entry.Status.ACTIVE) | Q(number__gt=0)
    entries = Entry.objects.filter(counted, tournament__in=tournaments).values_list("tournament")
    players = dict(entries.annotate(Count("pk")))
    return [Summary(**_summary_fields(each, players.get(each.pk, 0))) for each in tournaments]


def _pairings(tournament: Tournament, table: tables.Table) -> list[PairingState]:
    attempts = dict(tournament.pairings.filter(attempt__gt=0).values_list("pk", "attempt"))
    games = PairingGame.objects.filter(pairing__tournament=tournament).order_by("number")
    rooms: dict[int, list[str]] = defaultdict(list)
    for pairing_id, attempt, room_id in games.values_list("pairing", "attempt", "room"):
        if attempt == attempts.get(pairing_id, 0):
            rooms[pairing_id].append(room_id)
    names = {number: name_of(entry, tournament.game) for number, entry in table.entries.items()}
    points = systems.pairing_points(table.crosstable)
    return [
        PairingState(
            id=row.id,
            round=row.round,
            board=row.board,
            users=[table.entries[number].user_id for number in pairing.players],
            numbers=list(pairing.players),
            names=[names[number] for number in pairing.players],
            room=rooms[row.id][-1] if rooms[row.id] else None,
            rooms=rooms[row.id],
            points=None if earned is None else list(earned),
            games=[game[:2] for game in row.results],
            forfeit=any(game.forfeit for game in pairing.results),
            awarded=row.awarded,
            overtime=row.overtime,
            paused=row.paused,
            third_place=row.third_place,
            attempt=attempts.get(row.id, 0),
        )
        for row, pairing, earned in zip(
            table.pairings, table.crosstable.pairings, points, strict=True
        )
    ]


def _standings(
    tournament: Tournament, table: tables.Table, pairings: list[PairingState]
) -> list[StandingRow]:
    by_round = tournament.system != System.ARENA
    last = table.crosstable.rounds_paired if by_round else 0
    scores: dict[int, list[float | None]] = {number: [None] * last for number in table.entries}
    for pairing in pairings:
        for number, earned in zip(pairing.numbers, pairing.points or (), strict=False):
            if by_round:
                scores[number][pairing.round - 1] = earned
            elif not pairing.overtime:
                scores[number].append(earned)
    return [
        StandingRow(
            rank=rank,
            user=entry.user_id,
            name=name_of(entry, tournament.game),
            number=row.number,
            points=row.points,
            tiebreaks=row.tiebreaks,
            entry=entry.pk,
            avatar=entry.user.avatar if entry.user else "",
            bot=bool(entry.bot),
            rating=entry.rating,
            status=entry.status,
            decided_by=row.decided_by,
            streak=row.streak,
            scores=scores[row.number],
        )
        for rank, row in tables.ranked(table)
        for entry in [table.entries[row.number]]
    ]


def _build(tournament: Tournament) -> Shared:
    table = tables.load(tournament)
    pairings, players = _pairings(tournament, table), len(table.entries)
    running = [pairing.id for pairing in pairings if pairing.points is None]
    organisers = tournament.organisers.order_by("pk").values_list("pk", "username")
    is_over = tournament.status == Status.FINISHED
    state = TournamentState(
        **_summary_fields(tournament, players),
        revision=tournament.revision,
        rulings=tournament.rulings.count(),
        code=tournament.code,
        cycles=tournament.cycles,
        third_place=tournament.third_place,
        bots=tournament.bots,
        house_bot=tournament.house_bot or None,
        speech=tournament.speech,
        organisers=[Organiser(*row) for row in organisers],
        takes_entries=not is_over and systems.takes_late_entry(table.crosstable),
        too_many_rounds=not is_over and planning.has_too_many_rounds(tournament, players),
        paused=tournament.paused_at is not None,
        next_wanted=not is_over and tournament.round_wanted > tournament.round,
        waits_for_players=tournament.short_since is not None,
        next_round_at=tournament.next_round_at,
        ends_at=tournament.ends_at,
        paused_at=tournament.paused_at,
        ended_because=tournament.ended_because or None,
        featured=tournament.featured_id
        if tournament.featured_id in running
        else next(iter(running), None),
        standings=_standings(tournament, table, pairings),
        pairings=pairings,
    )
    people = {entry.user_id: (n, entry) for n, entry in table.entries.items() if entry.user_id}
    expected = [user for user, (_, e) in people.items() if e.is_available and not e.is_program]
    return Shared(state, {user: n for user, (n, _) in people.items()}, [] if is_over else expected)


def _version(tournament: Tournament) -> tuple[int, int]:
    """Opening a room takes no lock on the tournament, and so leaves its revision alone."""
    return tournament.revision, PairingGame.objects.filter(pairing__tournament=tournament).count()


def shared(tournament: Tournament) -> Shared:
    wanted, latest = _version(tournament), _latest(tournament.pk)
    with latest.lock:
        if latest.version < wanted:
            # Read again, so that this build also serves those who are waiting behind it.
            tournament = Tournament.objects.filter(pk=tournament.pk).first() or tournament
            version = _version(tournament)
            latest.shared, latest.version = _build(tournament), version
        return latest.shared


def offline_numbers(common: Shared) -> list[int]:
    here = online.among(common.expected)
    return sorted(common.numbers[user] for user in common.expected if user not in here)


def is_organising(state: TournamentState, user_id: int | None) -> bool:
    return any(organiser.user == user_id for organiser in state.organisers)


def for_reader(common: Shared, user_id: int | None, offline: list[int] | None) -> TournamentState:
    organising = is_organising(common.state, user_id)
    return replace(
        common.state,
        now=clock.peek(),
        you=common.numbers.get(user_id or 0),
        organising=organising,
        offline=offline if organising else None,
    )


def state_of(tournament: Tournament, user_id: int | None) -> TournamentState:
    common = shared(tournament)
    offline = offline_numbers(common) if is_organising(common.state, user_id) else None
    return for_reader(common, user_id, offline)
