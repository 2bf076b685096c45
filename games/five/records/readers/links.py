"""Links to Gomocalc, PlayOK and an analysis board. Only the address is read, never its page."""

import base64
import re
from collections.abc import Iterator
from urllib.parse import parse_qsl, unquote

from games.five.records import model, move_text
from games.five.records.decoding import decode
from games.five.records.model import Draft, Unreadable
from games.five.records.readers import playok
from games.five.records.rule_names import rule_called
from games.rules.text import Text

SIGN = re.compile(
    r"gomocalc\.com/[\w./]{0,40}+#/(?P<gomocalc>[a-z]{1,2}+\d[a-z\d]*+)"
    r"|(?:playok\.com|kurnik\.pl)/[\w/]{0,20}+\?g=gm"
    r"(?:(?:\+|%2b|%20| )(?P<playok>[a-z]\d[a-z\d]*+)|\.(?P<encoded>[\w+/%=-]{8,}+))"
    r"|/analysis/\?(?P<query>(?:\w++=[\w+%,-]*+&)*?moves=[\w+%,&=-]++)",
    re.IGNORECASE | re.ASCII,
)
#: Nothing but an address.
BARE = re.compile(r"\s*+<?(?:https?://|www\.)\S++\s*+\Z", re.IGNORECASE)

_PLAYOK_SIZE = 15


def holds_no_moves() -> Unreadable:
    return Unreadable(
        Text("This link holds no moves, and links are never opened. Paste the game itself.")
    )


def _of_moves(written: str, size: int | None) -> Draft:
    stones = model.numbered(move_text.points_in(written))
    return Draft(size or model.USUAL_SIZE, stones=stones, size_anchor="bottom")


def _of_query(query: str, size: int | None) -> Draft:
    fields = dict(parse_qsl(query.lower()))
    draft = _of_moves(fields.get("moves", ""), size)
    draft.rule = rule_called(fields.get("rule", ""))
    if side := re.fullmatch(r"\d{1,4}", fields.get("size", "")):
        draft.size, draft.size_anchor = model.square_size(int(side[0]), int(side[0])), None
    return draft


def _decoded(encoded: str) -> str:
    try:
        text = decode(base64.urlsafe_b64decode(unquote(encoded).rstrip("=") + "=="))
    except ValueError:
        raise holds_no_moves() from None
    return "\n".join(text.splitlines())


def read(text: str, size: int | None) -> Iterator[Draft]:
    for link in SIGN.finditer(text):
        if link["encoded"]:
            yield from playok.read(_decoded(link["encoded"]), size)
        elif link["playok"]:
            yield Draft(_PLAYOK_SIZE, stones=_of_moves(link["playok"], None).stones)
        elif link["query"]:
            yield _of_query(link["query"], size)
        else:
            yield _of_moves(link["gomocalc"], size)
