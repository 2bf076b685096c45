"""Keeps every process's copy of the site settings up to date."""

from typing import Any

from django.dispatch import receiver

from games.runtime import background, database
from games.runtime.relay import Bulletin
from site_settings import current


async def refresh_site_settings(news: object = None) -> None:
    await database.read(current.refresh)


_saved: Bulletin[None] = Bulletin("site settings", refresh_site_settings)


@receiver(current.saved)
def _tell_other_processes(**signal: Any) -> None:
    _saved.send([None])


def start() -> None:
    background.repeat(refresh_site_settings, current.REFRESH_SECONDS)
