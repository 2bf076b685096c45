"""Keeps the collector's pauses short and few, since every game waits for each."""

import asyncio
import gc
import sys

from games.runtime import background

YOUNG_SECONDS, FULL_SECONDS = 0.2, 600
#: A full collection walks every socket's objects, so it waits until there are this many more.
_GROWTH = 1.25


async def _collect_young() -> None:
    """Python counts new objects less freed ones, so on a steady site the young would pile up."""
    gc.collect(1)


async def _collect_all_after_growth() -> None:
    kept = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(FULL_SECONDS)
        if sys.getallocatedblocks() > _GROWTH * kept:
            gc.collect()
            kept = sys.getallocatedblocks()


def start() -> None:
    gc.freeze()
    # Python's own collections are left for one long call that makes much garbage.
    gc.set_threshold(50_000, 20, 1_000_000)
    background.repeat(_collect_young, YOUNG_SECONDS)
    background.spawn(_collect_all_after_growth())
