"""Starting rounds, pausing, finishing, and sharing that work."""

from asgiref.sync import async_to_sync
from django.utils.translation import gettext_lazy as _

from accounts.friends import blocks_among
from accounts.membership import meeting
from accounts.models import User
from accounts.refusals import Refusal
from games.models import Status
from games.referee import arbiter
from games.runtime.site_time import clock
from lobby.tournaments.commands import entering
from lobby.tournaments.commands.changing import (
    as_organiser,
    check_playing,
    check_unfinished,
    pairing_in,
)
from lobby.tournaments.director import rounds, stages
from lobby.tournaments.models import Pairing, System

MAX_ORGANISERS = 20


def start(tournament_id: str, user: User) -> None:
    """Does nothing the second time."""
    with as_organiser(tournament_id, user) as tournament:
        check_unfinished(tournament)
        if tournament.status == Status.WAITING:
            if tournament.system != System.ARENA and entering.field_size(tournament) < 2:
                raise Refusal("not_playing", _("A tournament needs two players to start."))
            stages.start(tournament, clock.peek())


def next_round(tournament_id: str, user: User, number: int | None = None) -> None:
    """A round asked for by `number` waits for the one before it, and is never started twice."""
    with as_organiser(tournament_id, user) as tournament:
        if number is not None and number <= tournament.round:
            return
        check_playing(tournament)
        if tournament.system == System.ARENA:
            raise Refusal("illegal", _("An arena has no rounds."))
        is_over = rounds.is_between_rounds(tournament)
        if (number is None and not is_over) or (number or 0) > tournament.round + 1:
            raise Refusal("not_playing", _("Round {round} is not over."), round=tournament.round)
        if tournament.paused_at:
            raise Refusal("not_playing", _("The tournament is paused."))
        tournament.round_wanted = tournament.round + 1
        if is_over:
            tournament.next_round_at = clock.peek()


def hold(tournament_id: str, user: User) -> None:
    """Take back the wish for the next round."""
    with as_organiser(tournament_id, user) as tournament:
        if tournament.round_wanted > tournament.round:
            tournament.round_wanted, tournament.next_round_at = tournament.round, None


def pause(tournament_id: str, user: User, pairing_id: int | None = None) -> None:
    """One board, or every board and the tournament's own timers."""
    with as_organiser(tournament_id, user) as tournament:
        check_playing(tournament)
        if pairing_id is None:
            tournament.paused_at = tournament.paused_at or clock.peek()
            stages.set_paused(tournament.pairings.all(), True)
        else:
            stages.set_paused(
                Pairing.objects.filter(pk=pairing_in(tournament, pairing_id).pk), True
            )


def resume(tournament_id: str, user: User, pairing_id: int | None = None) -> None:
    with as_organiser(tournament_id, user) as tournament:
        check_playing(tournament)
        if pairing_id is not None:
            stages.set_paused(
                Pairing.objects.filter(pk=pairing_in(tournament, pairing_id).pk), False
            )
        else:
            stages.resume(tournament, clock.peek())


def add_time(
    tournament_id: str, user: User, pairing_id: int, side: int | None, seconds: int, key: str
) -> None:
    """To the pairing's first player (0), its second (1) or both. A repeat of `key` adds nothing."""
    with as_organiser(tournament_id, user) as tournament:
        pairing = pairing_in(tournament, pairing_id)
        game = pairing.rooms.filter(attempt=pairing.attempt, number=len(pairing.results)).first()
        if game is None or pairing.ended_at:
            raise Refusal("not_playing", _("No game is being played on that board."))
    sides, refused = (0, 1) if side is None else (side,), 0
    for each in sides:
        seat = (each + game.number) % 2
        try:
            async_to_sync(arbiter.add_time)(
                game.room_id, seat, seconds, key=f"{key}:{seat}", by=user.pk
            )
        except Refusal as refusal:
            # With a time for each move, only one of the two may have a clock to add to.
            refused += 1
            if refusal.code != "illegal" or refused == len(sides):
                raise


def feature(tournament_id: str, user: User, pairing_id: int | None) -> None:
    """Choose the projector's large board. With none, it shows the top one."""
    with as_organiser(tournament_id, user) as tournament:
        tournament.featured = None if pairing_id is None else pairing_in(tournament, pairing_id)


def finish(tournament_id: str, user: User) -> None:
    with as_organiser(tournament_id, user) as tournament:
        if tournament.status != Status.FINISHED:
            stages.finish(tournament, "organiser", clock.peek())


def add_organiser(tournament_id: str, user: User, other_id: int) -> None:
    with as_organiser(tournament_id, user) as tournament:
        other = User.objects.filter(pk=other_id, is_active=True).first()
        is_outside = not meeting.circle_of(other_id).may_enter(tournament.club_id)
        if other is None or is_outside or blocks_among([user.pk, other_id]):
            raise Refusal("not_found", _("There is no such player."))
        if tournament.organisers.exclude(pk=other_id).count() >= MAX_ORGANISERS:
            message = _("A tournament can have {most} organisers.")
            raise Refusal("rate_limited", message, most=MAX_ORGANISERS)
        tournament.organisers.add(other)


def remove_organiser(tournament_id: str, user: User, other_id: int) -> None:
    with as_organiser(tournament_id, user) as tournament:
        if other_id == tournament.founder_id:
            raise Refusal("forbidden", _("Whoever made a tournament stays its organiser."))
        tournament.organisers.remove(other_id)
