"""The durable work that keeps the explorer up to date."""

import asyncio
import time
from collections.abc import Callable, Collection
from typing import Any

from django.db.models import Exists, OuterRef
from django.dispatch import receiver

from games import match_ended
from games.five.explorer import index
from games.five.explorer.models import Game
from games.five.study.models import ImportedGame
from games.five.study.signals import imports_changed
from games.models import Match
from games.referee import privacy, watching
from games.rules.caro import Caro
from games.runtime import background, database
from jobs import tasks

LANE = tasks.Lane("explorer", at_once=1)
#: Moves wait for the writer, so it takes few games at a time.
GAMES_AT_ONCE = 5
GAMES_A_JOB = 500
#: The share of the writer's time that a long list of games may take.
WRITERS_SHARE = 0.5
CHECK_SECONDS = 6 * 3600


async def _in_turns(update: Callable[[Collection[str]], None], ids: list[str]) -> None:
    for start in range(0, len(ids), GAMES_AT_ONCE):
        began = time.monotonic()
        await database.write(update, ids[start : start + GAMES_AT_ONCE])
        await asyncio.sleep((time.monotonic() - began) * (1 / WRITERS_SHARE - 1))


def _may_count(match: Match) -> bool:
    return match.room.game == Caro.id and watching.is_public(match.room)


@match_ended.listener("explorer.match_ended", wants=_may_count, lane=LANE, atomic=True)
def take_match(match_id: str) -> None:
    index.update_matches([match_id])


@tasks.task("explorer.games", lane=LANE)
async def take_games(matches: list[str], imports: list[str]) -> None:
    await _in_turns(index.update_matches, matches)
    await _in_turns(index.update_imports, imports)


def _enqueue(kind: str, ids: list[str], rank: int = 0) -> None:
    for start in range(0, len(ids), GAMES_A_JOB):
        part = ids[start : start + GAMES_A_JOB]
        lists: dict[str, Any] = {"matches": [], "imports": [], kind: part}
        take_games.enqueue(rank=rank, **lists)


@receiver(imports_changed)
def take_imports(ids: list[str], **signal: Any) -> None:
    _enqueue("imports", list(ids))


@receiver(privacy.rooms_hidden)
def drop_hidden(room_ids: set[str], **signal: Any) -> None:
    # Not only those in the index, since one may be on its way in.
    matches = Match.objects.filter(room__in=room_ids, room__game=Caro.id, ended_at__isnull=False)
    _enqueue("matches", list(matches.values_list("pk", flat=True)))


def _out_of_step() -> tuple[list[str], list[str]]:
    """Matches and imports that the index lacks, as after an upgrade, or should not have."""
    counted = index.counted_matches()
    missing = counted.filter(explored=None).order_by("ended_at").values_list("pk", flat=True)
    extra = Game.objects.filter(~Exists(counted.filter(pk=OuterRef("match"))), imported=None)
    imports = ImportedGame.objects.filter(explored=None).values_list("pk", flat=True)
    return [*map(str, extra.values_list("match", flat=True)), *missing], list(imports)


@tasks.task("explorer.catch_up", lane=LANE)
def catch_up() -> None:
    if not take_games.jobs().exists():
        for kind, ids in zip(("matches", "imports"), _out_of_step(), strict=True):
            # Games that have just ended go ahead of these.
            _enqueue(kind, ids, rank=1)


async def _look_for_older_games() -> None:
    if any(await database.read(_out_of_step)):
        await database.write(catch_up.enqueue, key="all")


def start() -> None:
    background.repeat(_look_for_older_games, CHECK_SECONDS)
