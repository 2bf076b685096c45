"""What a game, a puzzle or a lesson earns. All of it is harmless to repeat."""

from datetime import date
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from accounts.friends import lock_users
from accounts.models import User
from games import match_ended
from games.five.puzzles.signals import puzzle_solved
from games.models import Match, Player
from games.rules.registry import all_games
from games.signals import lesson_finished
from jobs.tasks import Lane
from lobby.profiles.levels import points_for_game
from lobby.progress import ladder, points, streaks
from lobby.progress.models import Award

PUZZLE_POINTS, LESSON_POINTS = 1, 3
#: How many of a day's puzzles earn points, and how many of its games against the same opponents.
PUZZLES_A_DAY, GAMES_A_DAY, COMPUTER_GAMES_A_DAY = 20, 10, 3

#: Apart from the prompt lane, so that the end of a round never delays the pairing of the next.
LANE = Lane("progress", at_once=2)


def _record_game(match: Match, player: Player, players: list[Player], day: date | None) -> None:
    assert player.user_id
    worth = 0 if player.points is None else points_for_game(player.points)
    if given := points.find(player.user_id, Award.Kind.GAME, match.id):
        if (given.tallied, given.date) == (worth, day):
            return
        points.take_back(given)
    if worth:
        others = [other for other in players if other.seat != player.seat]
        people = {f"user {other.user_id}" for other in others if other.user_id}
        bots = {f"{match.room.game} {other.bot}" for other in others}
        award = Award(user_id=player.user_id, kind=Award.Kind.GAME, subject=match.id, date=day)
        award.opponents = ", ".join(sorted(people or bots))
        award.points = award.tallied = worth
        points.give(award, GAMES_A_DAY if people else COMPUTER_GAMES_A_DAY)


def record_match(match_id: str) -> None:
    """Call this in a transaction. It follows the match as it stands, with or without a result."""
    seats = Player.objects.filter(match=match_id)
    # Before the match is read, so that of two who record it the later one sees the later result.
    lock_users([user_id for user_id in seats.values_list("user", flat=True) if user_id])
    players = list(seats.select_related("user", "match__room"))
    for player in players:
        match, user = player.match, player.user
        if user is None:
            continue
        day = None
        if match.ended_at and player.points is not None:
            day = streaks.date_in(user.time_zone, match.ended_at)
            streaks.fill(user.pk, user.time_zone, match.ended_at)
        _record_game(match, player, players, day)
        game = all_games().get(match.room.game)
        if game and (level := ladder.level_faced(game, player, players)):
            ladder.record(game, match, player, level, day)


TASK = match_ended.listener("progress.record_match", wants=lambda _: True, lane=LANE, atomic=True)(
    record_match
)


@transaction.atomic
def _record_study(user: User, award: Award, most_a_day: int | None = None) -> None:
    if not lock_users([user.pk]):
        return
    now = timezone.now()
    streaks.fill(user.pk, user.time_zone, now)
    if award.points and not points.find(user.pk, Award.Kind(award.kind), award.subject):
        award.user, award.date = user, streaks.date_in(user.time_zone, now)
        points.give(award, most_a_day)


@receiver(puzzle_solved)
def record_puzzle(user: User, puzzle_id: str, first_time: bool, **signal: Any) -> None:
    worth = PUZZLE_POINTS if first_time else 0
    _record_study(
        user, Award(kind=Award.Kind.PUZZLE, subject=puzzle_id, points=worth), PUZZLES_A_DAY
    )


@receiver(lesson_finished)
def record_lesson(user: User, lesson: str, **signal: Any) -> None:
    _record_study(user, Award(kind=Award.Kind.LESSON, subject=lesson, points=LESSON_POINTS))
