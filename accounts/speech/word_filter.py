"""Keeps rude words out of names and messages. Each call reads staff's changes in one query."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from accounts.speech.matching import Entry, Matcher
from accounts.speech.models import Word
from site_settings.current import site


@cache
def shipped(name: str) -> tuple[str, ...]:
    """The entries of a list that comes with the site: `blocked` or `allowed`."""
    lines = (Path(__file__).parent / "words" / f"{name}.txt").read_text("utf-8").splitlines()
    rows = (line for line in lines if line and not line.startswith("#"))
    return tuple(entry.strip() for row in rows for entry in row.split(","))


@lru_cache(maxsize=1)
def matcher_with(changes: frozenset[tuple[str, str]] = frozenset()) -> Matcher:
    """`changes` are pairs of a text and its verdict."""
    blocked = [text for text, verdict in changes if verdict == Word.Verdict.BLOCK]
    allowed = [text for text, verdict in changes if verdict == Word.Verdict.ALLOW]
    overruled = {Entry.parse(text).words for text in blocked}
    allowed += [text for text in shipped("allowed") if Entry.parse(text).words not in overruled]
    return Matcher([*shipped("blocked"), *blocked], allowed)


def finder() -> Callable[[str], str | None]:
    """For checking many texts. It gives the first blocked word in one, as it was typed."""
    if not site().word_filter:
        return lambda text: None
    return matcher_with(frozenset(Word.objects.values_list("text", "verdict"))).find


def require_clean(text: str) -> None:
    if word := finder()(text):
        raise Refusal("forbidden", _("“{word}” is not allowed on this site."), word=word)


def validate_clean(text: str) -> None:
    """For forms."""
    try:
        require_clean(text)
    except Refusal as refusal:
        raise ValidationError(refusal.message) from None
