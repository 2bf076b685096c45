"""RenjuNet's XML: tables of players, rules and tournaments, and games that refer to them."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException, ElementTree

from games.five.records import model, move_text, tree
from games.five.records.model import Draft, Unreadable, Winner
from games.rules.caro.board import grid_of
from games.rules.text import Text

SIGN = re.compile(r"<database[\s>]")

_SIZE = 15
_MOST_TAGS = 500_000
_WINNERS: dict[str, Winner] = {"1": "black", "0": "white", "0.5": "draw"}
_STONES_BEFORE_OFFERS = 4


def _parsed(text: str) -> Element:
    """Whatever stands around the root is left out, and with it any declaration of entities."""
    start, closing = found.start() if (found := SIGN.search(text)) else 0, "</database>"
    end = text.rfind(closing) + len(closing) if closing in text else len(text)
    if text.count("<") > _MOST_TAGS:
        raise Unreadable(Text("The file has more than {most} XML tags.", most=_MOST_TAGS))
    try:
        root: Element = ElementTree.fromstring(text[start:end], forbid_dtd=True)
    except (ElementTree.ParseError, DefusedXmlException, ValueError) as error:
        line = text.count("\n", 0, start) + getattr(error, "position", (1,))[0]
        raise Unreadable.on_line(line, Text("The XML is broken or cut short.")) from None
    return root


def _notes(game: Element, moves: list[str]) -> tree.Branch:
    root, points = tree.Branch(), grid_of(_SIZE).points
    root.play(*moves)
    model.add_comment(root.node, game.findtext("info", ""))
    if round_name := model.tidy_name(game.get("round", "")):
        root.node.other["RO"] = [round_name]
    offers = re.findall(r"[a-o]\d\d?", game.get("alt", "").lower())
    before = root.play(*moves[:_STONES_BEFORE_OFFERS])
    before.node.labels = {at: "5" for at in offers if at in points}
    return root


def read(text: str, size: int | None) -> Iterator[Draft]:
    database = _parsed(text)
    rules, players, events = (
        {row.get("id"): row.attrib for row in database.iterfind(f"{table}s/{table}")}
        for table in ("rule", "player", "tournament")
    )
    for game in database.iterfind("games/game"):
        # A game that was won by default has no moves.
        if not (moves := move_text.points_in(game.findtext("move", ""))):
            continue
        rule = rules.get(game.get("rule"), {}).get("name", "")[: model.LONGEST_NAME].lower()
        event = events.get(game.get("tournament"), {})
        seated = (players.get(game.get(side), {}) for side in ("black", "white"))
        black, white = (
            " ".join(model.tidy_name(player.get(part, "")) for part in ("name", "surname"))
            for player in seated
        )
        yield Draft(
            _SIZE,
            # RenjuNet's Gomoku is won by exactly five.
            ("standard" if "gomoku" in rule else "renju") if rule else None,
            model.numbered(moves),
            winner=_WINNERS.get(game.get("bresult", "").strip().replace(",", ".")),
            black=black,
            white=white,
            usual_rule="renju",
            event=event.get("name", ""),
            date=event.get("start", ""),
            tree=_notes(game, moves),
        )
