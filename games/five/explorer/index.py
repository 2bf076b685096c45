"""Brings the index in line with some games as they now stand. Each call is harmless to repeat."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import msgspec
from django.db import connection, transaction
from django.db.models import QuerySet

from games.five.explorer import keys
from games.five.explorer.models import Game, Step, Tally, WriteLock
from games.five.study.models import ImportedGame
from games.models import Match
from games.referee import watching
from games.referee.judging.snapshot import VOID_REASONS
from games.rules.caro import Caro, openings
from games.rules.caro.model import CaroOptions, State
from games.rules.codec import read_state
from games.rules.registry import all_games

# Moves wait for these writes, and the ORM would take longer to build them than they take to run.
_ADD_STEP = 'INSERT INTO explorer_step (game_id, "position", move) VALUES (%s, %s, %s)'
_ADD_TO_TALLY = """
    INSERT INTO explorer_tally AS kept ("position", move, black, white, draws)
    VALUES (%s, %s, %s, %s, %s) ON CONFLICT ("position", move) DO UPDATE SET
    black = kept.black + excluded.black,
    white = kept.white + excluded.white,
    draws = kept.draws + excluded.draws
"""


class Opening(NamedTuple):
    game: Game
    #: From `keys.steps`.
    steps: Sequence[tuple[int, int]]


#: By position and move, the change in the number of games with each winner.
_Changes = defaultdict[tuple[int, int], Counter[str]]


def counted_matches() -> QuerySet[Match]:
    public = Match.objects.filter(watching.PUBLIC_MATCH, room__game=Caro.id)
    ended = public.filter(ended_at__isnull=False, format_version=Caro.format_version)
    return ended.exclude(reason__in=VOID_REASONS)


def _of_match(match: Match) -> Opening:
    state: State = read_state(all_games()[Caro.id], match.state)
    options = msgspec.convert(match.room.options, CaroOptions)
    winner = "draw" if not match.winners else "black" if state.black in match.winners else "white"
    # Nobody chose the stones that stood on the board from the start.
    dealt = openings.laid_out(options) if options.start or options.opening == "even" else 0
    steps = keys.steps("site", state.rule, state.size, state.moves, dealt)
    return Opening(Game(match=match, winner=winner, black_seat=state.black), list(steps))


def _lock() -> None:
    WriteLock.objects.select_for_update().get_or_create(pk=1)


def _run_for_each(statement: str, rows: Sequence[tuple[int, ...]]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(statement, rows)


def _store(found: Sequence[Opening]) -> None:
    Game.objects.bulk_create(game for game, _steps in found)
    _run_for_each(_ADD_STEP, [(game.pk, *step) for game, steps in found for step in steps])


def _retally(changes: _Changes) -> None:
    rows = [(*step, n["black"], n["white"], n["draw"]) for step, n in changes.items()]
    _run_for_each(_ADD_TO_TALLY, rows)
    if fewer := {position for (position, _move), n in changes.items() if n.total() < 0}:
        Tally.objects.filter(position__in=fewer, black=0, white=0, draws=0).delete()


@transaction.atomic
def update_matches(match_ids: Collection[str]) -> None:
    """A match that does not count, or no longer does, is taken out."""
    _lock()
    changes: _Changes = defaultdict(Counter)
    if before := dict(Game.objects.filter(match__in=match_ids).values_list("pk", "winner")):
        taken_out = Step.objects.filter(game__in=before).values_list("game", "position", "move")
        for game_id, position, move in taken_out:
            changes[position, move][before[game_id]] -= 1
        Game.objects.filter(pk__in=before).delete()
    matches = counted_matches().filter(pk__in=match_ids).select_related("room")
    found = [_of_match(match) for match in matches.defer("progress").order_by("ended_at")]
    for game, steps in found:
        for step in steps:
            changes[step][game.winner] += 1
    _store(found)
    _retally(changes)


def _of_imports(import_ids: Collection[str]) -> Iterable[Opening]:
    rows = ImportedGame.objects.filter(pk__in=import_ids).order_by("created_at", "number")
    for pk, rule, size, moves, winner in rows.values_list("pk", "rule", "size", "moves", "winner"):
        steps = keys.steps("imports", rule, size, moves.split())
        yield Opening(Game(imported_id=pk, winner=winner), list(steps))


@transaction.atomic
def update_imports(import_ids: Collection[str]) -> None:
    """They have no tallies, so a deleted import needs only its cascade."""
    _lock()
    Game.objects.filter(imported__in=import_ids).delete()
    _store(list(_of_imports(import_ids)))
