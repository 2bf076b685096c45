"""Opening each game's room, and making rooms follow what organisers have ordered."""

import asyncio
from contextlib import suppress

from django.db.models import F, QuerySet
from msgspec.structs import replace

from accounts.membership import meeting
from accounts.refusals import Refusal
from games.models import Status
from games.referee import arbiter
from games.referee.judging.policy import Origin, Policy
from games.referee.judging.rulings import Verdict
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.opening import open_match
from games.referee.outcomes import outcome_of
from games.runtime import database
from games.runtime.site_time import clock
from lobby.tournaments import locking, systems, tables
from lobby.tournaments.director import recording
from lobby.tournaments.models import Entry, Pairing, PairingGame, Ruling, Tournament
from lobby.tournaments.presenting import feeds

ORIGIN = "tournament"
NO_SHOW_SECONDS = 90
#: Enough to keep the writer busy. Moves go ahead of them, but the end of a game waits its turn.
_OPENED_AT_ONCE = 16


async def open_games(tournament: Tournament) -> bool:
    """Whether a pairing was forfeited instead, which may have ended the round."""
    waiting, organisers = await database.read(_without_room, tournament)
    origin = Origin(ORIGIN, tournament.pk, tournament.get_absolute_url())
    policy = Policy.for_event(origin, no_show_seconds=NO_SHOW_SECONDS, arbiters=organisers)
    policy = replace(policy, club=tournament.club_id)
    if tournament.is_correspondence:
        # Nobody is expected at the start. The clocks run at once, and alone decide.
        policy = replace(policy, no_show_seconds=None, absence="clock")

    async def open_or_forfeit(pairing: Pairing) -> bool:
        opened = await _open(tournament, pairing, policy)
        return not opened and await database.write(_forfeit, tournament.pk, pairing)

    forfeited = False
    for start in range(0, len(waiting), _OPENED_AT_ONCE):
        some = waiting[start : start + _OPENED_AT_ONCE]
        forfeited |= any(await asyncio.gather(*map(open_or_forfeit, some)))
        feeds.changed(tournament.pk)
    return forfeited


def _without_room(tournament: Tournament) -> tuple[list[Pairing], tuple[int, ...]]:
    running = tournament.pairings.filter(ended_at=None, paused=False).order_by("round", "board")
    pairings = [p for p in running.select_related("first", "second") if p.opened == len(p.results)]
    return pairings, tuple(tournament.organisers.values_list("pk", flat=True))


async def _open(tournament: Tournament, pairing: Pairing, policy: Policy) -> bool:
    """False if one of its players cannot play."""
    number = pairing.opened
    entries = [entry for entry in (pairing.first, pairing.second) if entry and entry.is_available]
    if len(entries) < 2:
        return False

    def claim(room: RoomSnapshot) -> bool:
        if room.policy.club != tournament.club_id:
            # One of them has become a pupil since entering.
            raise meeting.kept_in()
        if not _unchanged(pairing).update(opened=number + 1):
            return False
        PairingGame.objects.create(
            pairing=pairing,
            attempt=pairing.attempt,
            number=number,
            room_id=room.id,
            # Its players are notified of their turns, and are not taken from other pages.
            called=room.is_correspondence,
        )
        return True

    try:
        await open_match(
            f"{ORIGIN}:{tournament.pk}:{pairing.pk}:{pairing.attempt}:{number}",
            [entry.user_id or entry.bot for entry in entries[:: -1 if number % 2 else 1]],
            tournament.game,
            options=tournament.options,
            clock=tournament.clock,
            rated=tournament.rated,
            private=tournament.private,
            policy=policy,
            condition=claim,
            call_players=False,
        )
    except Refusal as refusal:
        if refusal.code in ("illegal", "forbidden"):
            return False
        if refusal.code != "stale":
            raise
    return True


def _unchanged(pairing: Pairing) -> QuerySet[Pairing]:
    return Pairing.objects.filter(
        pk=pairing.pk, attempt=pairing.attempt, opened=pairing.opened, ended_at=None, paused=False
    )


def _can_play(tournament: Tournament, entry: Entry) -> bool:
    if (user := entry.user) is None or not entry.is_available:
        return entry.is_available
    return user.is_active and meeting.circle_of(user.pk).may_enter(tournament.club_id)


def _forfeit(tournament_id: str, seen: Pairing) -> bool:
    with locking.locked(tournament_id) as tournament:
        pairing = _unchanged(seen).select_related("first__user", "second__user").first()
        if pairing is None or pairing.second is None:
            return False
        first, second = (_can_play(tournament, entry) for entry in (pairing.first, pairing.second))
        if first and second:
            raise Refusal.unavailable()
        results = (*tables.results_of(pairing), systems.Result(+first, +second, forfeit=True))
        recording.store_results(tournament, pairing, results, clock.peek())
        locking.save(tournament)
        return True


async def follow_orders(tournament_id: str) -> None:
    """Each step is harmless to repeat. One made from a stale reading is undone by the next pass."""
    while ordered := await database.read(_with_orders, tournament_id):
        for pairing, games, by in ordered:
            for game in games:
                await _follow(pairing, game, by)
            row = Pairing.objects.filter(pk=pairing.pk)
            await database.write(row.update, orders_done=pairing.orders)


def _with_orders(tournament_id: str) -> list[tuple[Pairing, list[PairingGame], int | None]]:
    pairings = Pairing.objects.filter(tournament=tournament_id).exclude(orders=F("orders_done"))
    # A room of a replay that came after the pairing was read must not be taken for an old one.
    games = PairingGame.objects.select_related("room__match").order_by("pk")
    return [
        (
            pairing,
            list(games.filter(pairing=pairing, attempt__lte=pairing.attempt)),
            Ruling.objects.filter(pairing=pairing)
            .order_by("pk")
            .values_list("by", flat=True)
            .last(),
        )
        for pairing in pairings
    ]


async def _follow(pairing: Pairing, game: PairingGame, by: int | None) -> None:
    room, results = game.room, tables.results_of(pairing)
    if room.match and room.match.reason == "voided":
        # No arbiter can undo what staff did, so an award holds in the standings alone.
        return
    if game.attempt != pairing.attempt or (pairing.awarded and game.number >= len(results)):
        await arbiter.annul(room.id, by=by)
    elif pairing.awarded:
        result = results[game.number]
        points = (result.first, result.second)[:: -1 if game.number % 2 else 1]
        outcome = outcome_of(room.match) if room.match else None
        if outcome is None or tuple(outcome.points) != points:
            await _impose(room.id, points, by, running=room.status != Status.FINISHED)
    else:
        await (arbiter.pause if pairing.paused else arbiter.resume)(room.id, by=None)


async def _impose(room_id: str, points: tuple[float, ...], by: int | None, running: bool) -> None:
    verdict: Verdict = "draw" if points[0] else "both_lose"
    if points[0] != points[1]:
        verdict = 0 if points[0] else 1
    if running:
        # It may have ended by itself just now.
        with suppress(Refusal):
            await arbiter.award(room_id, verdict, by=by)
            return
    await arbiter.correct(room_id, verdict, by=by)
