"""A game's characters, from the weakest up, and which of them someone has beaten unaided."""

from dataclasses import dataclass
from datetime import date

import msgspec
from django.db.models import QuerySet

from accounts.capacity.prepared import prepared
from games.models import Match, Player
from games.referee.judging.progress import Progress
from games.rules import Character
from games.rules.codec import read_state
from games.rules.contract import AnyGame
from lobby.progress import points
from lobby.progress.models import Award, Win

#: The first win over a character earns this many times their number.
POINTS_PER_RUNG = 5


@dataclass(frozen=True)
class Rung:
    number: int
    level: str
    character: Character
    beaten: bool


def _levels(game: AnyGame) -> list[str]:
    for_two = game.min_seats == game.max_seats == 2
    return [level for level in game.bot_levels if for_two and level in game.bot_characters]


@prepared
def _beaten(game_id: str, *, user_id: int) -> QuerySet[Win, str]:
    return Win.objects.filter(user=user_id, game=game_id).values_list("level", flat=True).distinct()


def rungs_of(game: AnyGame, user_id: int | None) -> list[Rung]:
    """Empty for a game that has no ladder."""
    levels = _levels(game)
    beaten = _beaten(game.id, user_id=user_id) if levels and user_id else []
    return [
        Rung(number, level, game.bot_characters[level], level in beaten)
        for number, level in enumerate(levels, 1)
    ]


def next_rung(rungs: list[Rung], after: int = 0) -> Rung | None:
    """The one above the strongest beaten, or above `after`. At the top, any that was skipped."""
    height = max([after, *(rung.number for rung in rungs if rung.beaten)])
    return next((rung for rung in rungs[height:] + rungs if not rung.beaten), None)


def level_faced(game: AnyGame, player: Player, players: list[Player]) -> str | None:
    """That of the character whom they played. A bot that stands in for a person is none."""
    others = [other for other in players if other.seat != player.seat]
    is_character = len(others) == 1 and not others[0].user_id and others[0].bot in _levels(game)
    return others[0].bot if is_character else None


def is_unaided_win(game: AnyGame, match: Match, player: Player) -> bool:
    """A match from a set position is in nobody's record, and so its players have no `points`."""
    if player.points != 1 or player.aided or match.format_version != game.format_version:
        return False
    progress = msgspec.json.decode(match.progress, type=Progress)
    if progress.takebacks or player.seat in progress.helped:
        return False
    # Won on the board, and not by the clock, a failure of the bot or an arbiter's word.
    result = game.result(read_state(game, match.state))
    return result is not None and player.seat in result.winners


def bonus_for(game: AnyGame, level: str) -> int:
    return POINTS_PER_RUNG * (_levels(game).index(level) + 1)


def record(game: AnyGame, match: Match, player: Player, level: str, day: date | None) -> None:
    """Brings the tick and its points into line with the match, as it now stands."""
    assert player.user_id
    wins = Win.objects.filter(user=player.user_id, game=game.id, level=level)
    subject = f"{game.id}:{level}"
    if is_unaided_win(game, match, player):
        wins.get_or_create(user_id=player.user_id, game=game.id, level=level, match=match)
        if not points.find(player.user_id, Award.Kind.LADDER, subject):
            bonus = Award(user_id=player.user_id, kind=Award.Kind.LADDER, subject=subject)
            bonus.date, bonus.points = day, bonus_for(game, level)
            points.give(bonus)
        return
    removed, _by_table = wins.filter(match=match).delete()
    was_the_only_win = removed and not wins.exists()
    if was_the_only_win and (given := points.find(player.user_id, Award.Kind.LADDER, subject)):
        points.take_back(given)
