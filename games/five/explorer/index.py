"""Brings the index in line with some games as they now stand. Each call is harmless to repeat."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import msgspec
from django.db import transaction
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


def _store(found: Sequence[Opening]) -> None:
    Game.objects.bulk_create(game for game, _steps in found)
    Step.objects.bulk_create(
        Step(game_id=game.pk, position=position, move=move)
        for game, steps in found
        for position, move in steps
    )


def _retally(changes: _Changes) -> None:
    stored = Tally.objects.filter(position__in={position for position, _move in changes})
    emptied = []
    for pk, position, move, black, white, draws in stored.values_list(
        "pk", "position", "move", "black", "white", "draws"
    ):
        if (counts := changes.get((position, move))) is not None:
            counts.update(black=black, white=white, draw=draws)
            if not counts.total():
                emptied.append(pk)
    Tally.objects.filter(pk__in=emptied).delete()
    Tally.objects.bulk_create(
        (
            Tally(position=position, move=move, black=n["black"], white=n["white"], draws=n["draw"])
            for (position, move), n in changes.items()
            if n.total()
        ),
        update_conflicts=True,
        unique_fields=["position", "move"],
        update_fields=["black", "white", "draws"],
    )


@transaction.atomic
def update_matches(match_ids: Collection[str]) -> None:
    """A match that does not count, or no longer does, is taken out."""
    _lock()
    changes: _Changes = defaultdict(Counter)
    before = Step.objects.filter(game__match__in=match_ids)
    for position, move, winner in before.values_list("position", "move", "game__winner"):
        changes[position, move][winner] -= 1
    Game.objects.filter(match__in=match_ids).delete()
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
