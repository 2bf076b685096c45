"""The settings as this process holds them, so that reading one costs no query."""

import threading
from typing import Any

import msgspec
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import Signal, receiver

from site_settings.choices import Entry, PageKind
from site_settings.models import DEFAULT_NAME, Page, SiteSettings

#: In case the news of a change was lost.
REFRESH_SECONDS = 2

#: With `before` and `after`. Sent in every process, on any thread.
changed = Signal()
#: Sent in the one process that has committed a change, so that it can tell the others.
saved = Signal()


class Site(msgspec.Struct, frozen=True):
    name: str = DEFAULT_NAME
    logo_digest: str = ""
    colour: str = ""
    language: str = ""
    time_zone: str = "UTC"
    hidden_games: frozenset[str] = frozenset()
    contact: str = ""
    entry: Entry = Entry.EVERYONE
    speech: str = "free"
    word_filter: bool = True
    #: Those that the owner has written.
    pages: tuple[PageKind, ...] = ()

    @property
    def is_closed(self) -> bool:
        return self.entry != Entry.EVERYONE

    @property
    def needs_invitation(self) -> bool:
        return self.entry == Entry.INVITATION

    @property
    def has_own_name(self) -> bool:
        return self.name != DEFAULT_NAME

    @property
    def contact_url(self) -> str:
        return self.contact if "://" in self.contact else f"mailto:{self.contact}"

    def logo_url(self, shape: int | str) -> str:
        """Blank if the site has none. `shape` is "header", or a square's side: 64, 192 or 512."""
        return f"/site/logo-{shape}.png?v={self.logo_digest}" if self.logo_digest else ""


_COLUMNS = [name for name in Site.__struct_fields__ if name != "pages"]
_held = Site()
_refreshing = threading.Lock()


def site() -> Site:
    return _held


def hold(after: Site) -> None:
    global _held
    before, _held = _held, after
    if before != after:
        changed.send(Site, before=before, after=after)


def refresh() -> None:
    """Reads the database. The lock keeps an older reading from replacing a newer one."""
    with _refreshing:
        row = SiteSettings.objects.values(*_COLUMNS).first() or {}
        written = set(Page.objects.values_list("kind", flat=True))
        pages = [kind for kind in PageKind.values if kind in written]
        hold(msgspec.convert({**row, "pages": pages}, Site))


def _spread() -> None:
    refresh()
    saved.send(Site)


@receiver(post_save, sender=SiteSettings)
@receiver([post_save, post_delete], sender=Page)
def _on_save(**signal: Any) -> None:
    transaction.on_commit(_spread)
