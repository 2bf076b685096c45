"""Has the engine go through one person's moves in one match, when it has nothing else to do."""

import asyncio
from itertools import pairwise
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.db import transaction

from accounts.friends import lock_users
from games.five.engine.questions import MoveQuery, MoveVerdict
from games.five.study import subjects
from games.models import Move, Player, Rating
from games.ratings import pools
from games.referee.judging.history import standing
from games.referee.store import history
from games.rules.caro import Caro
from games.runtime import database
from games.runtime.worker_pool import engines, pool
from jobs import tasks
from lobby.fair_play import figures
from lobby.fair_play.models import Measurement

#: The one game whose engine can judge a move.
GAME = Caro.id
#: Of a longer game, the rest is left out.
MOST_MOVES = 100
_TIMEOUT_SECONDS = 20
_IDLE_POLL_SECONDS, _IDLE_POLLS = 0.25, 20


class _Turn(NamedTuple):
    query: MoveQuery
    #: None in a game by correspondence.
    seconds: float | None


def _seconds_by_point(seat: Player) -> dict[str, float]:
    """How long the seat took over each stone that it placed."""
    taken = {}
    for before, move in pairwise(standing(history.of_match(seat.match_id))):
        if move.kind == Move.Kind.PLAY and move.seat == seat.seat:
            point = msgspec.json.decode(move.action).get("at")
            taken[point] = max(0, (move.at - before.at).total_seconds() - move.lag_credit / 1000)
    return taken


def _turns(seat_id: int) -> list[_Turn]:
    seat = Player.objects.select_related("match__room").get(pk=seat_id)
    subject = subjects.find(seat.match_id)
    if seat.user_id is None:
        return []
    record, seconds = subject.record, _seconds_by_point(seat)
    own = range(subject.users.index(seat.user_id), len(record.moves), 2)
    return [
        _Turn(
            MoveQuery(record.size, record.rule, record.moves[:number], record.moves[number]),
            None if seat.match.room.correspondence else seconds[record.moves[number]],
        )
        for number in own
        if number >= max(subject.laid_out, figures.BOOK_MOVES) and record.moves[number] in seconds
    ][:MOST_MOVES]


async def _judge(query: MoveQuery) -> MoveVerdict:
    # Others go first for a while. One move is then over too soon for them to notice.
    for _ in range(_IDLE_POLLS):
        if pool.is_idle():
            break
        await asyncio.sleep(_IDLE_POLL_SECONDS)
    verdict: MoveVerdict | None = await pool.run(
        engines.call_if_loaded,
        settings.CARO_DATA_DIR,
        # By name, because importing it here would load the compiler into the server.
        "games.five.engine.move_judging:judge_move",
        query,
        priority=pool.Priority.ANALYSIS,
        timeout_seconds=_TIMEOUT_SECONDS,
    )
    if verdict is None:
        raise tasks.RetryLater("The engine is starting up.")
    return verdict


@transaction.atomic
def _store(seat_id: int, found: figures.Figures) -> None:
    seat = Player.objects.select_related("match__room").get(pk=seat_id)
    if seat.user_id is None or not lock_users([seat.user_id]):
        return
    key = pools.key(GAME, seat.match.room.pool)
    now = Rating.objects.filter(user=seat.user_id, game=key).first() or Rating()
    about = {"user_id": seat.user_id, "pool": key, "rating": seat.rating or now.value}
    Measurement.objects.update_or_create(seat=seat, defaults=about | found._asdict())


async def measure(seat_id: int) -> None:
    turns = await database.read(_turns, seat_id)
    judged = [(await _judge(turn.query), turn.seconds) for turn in turns]
    await database.write(_store, seat_id, figures.of_game(judged))
