"""FIDE's Tournament Report File: fixed columns, with one line for each player."""

import unicodedata
from collections import defaultdict
from datetime import date

from msgspec import Struct

from .crosstable import Crosstable
from .fide import single_games
from .ranking import TIEBREAKS, standings
from .round_robin import seat_late_entrant
from .rounds import total_rounds
from .scoring import finished_rounds

NAME_COLUMNS = 33
ABSENT = "0000 - Z"
TYPES = {
    "swiss": "Swiss",
    "round_robin": "Round robin",
    "knockout": "Knockout (ranked by the round reached)",
    "arena": "Arena (ranked by arena points; game points are listed)",
}


class Header(Struct, frozen=True):
    name: str
    start: date | None = None
    # None until it has finished.
    end: date | None = None
    organiser: str = ""
    clock: str = ""


def trf(table: Crosstable, header: Header) -> str:
    """The finished rounds. Each game has a round to itself, so two games a pairing take two."""
    if table.system != "arena":
        table = finished_rounds(seat_late_entrant(table))
    cells, points = _cells(table)
    columns = max((column for _, column in cells), default=0)
    # Tie-break programs take a round that is promised and missing for everyone's absence.
    rounds = columns if header.end else max(columns, total_rounds(table) * table.games)
    has_fide_order = table.system in ("swiss", "round_robin")
    records = {
        "012": _ascii(header.name),
        "042": f"{header.start:%Y/%m/%d}" if header.start else "",
        "052": f"{header.end:%Y/%m/%d}" if header.end else "",
        "062": str(len(table.entrants)),
        "092": TYPES[table.system],
        "102": _ascii(header.organiser),
        "122": _ascii(header.clock),
        "142": str(rounds),
        "152": "W",
        # P is what a bye is worth.
        "162": f" W 1.0    D 0.5    L 0.0    A 0.0    P {table.system == 'swiss':.1f}",
        "192": _type_code(table),
        "212": ",".join(["PTS", *TIEBREAKS[table.system]]) if has_fide_order else "",
    }
    lines = [f"{code} {text}" for code, text in records.items() if text]
    ranks = {row.number: row.rank for row in standings(table)}
    for entrant in sorted(table.entrants, key=lambda entrant: entrant.number):
        number = entrant.number
        name = _ascii(entrant.name) or f"Player {number}"
        rating = min(entrant.rating, 9999) if entrant.rating > 0 else ""
        # The field has four columns, so from 100 a half point is cut off.
        total = f"{points[number]:.1f}"[:4].rstrip(".")
        games = "".join(f"  {cells.get((number, c), ABSENT)}" for c in range(1, columns + 1))
        lines.append(
            f"001 {number:4}      {name:{NAME_COLUMNS}.{NAME_COLUMNS}} {rating:>4}"
            f"{'':28}{total:>4} {ranks[number]:4}{games}"
        )
    return "".join(f"{line}\r\n" for line in lines)


def _cells(table: Crosstable) -> tuple[dict[tuple[int, int], str], dict[int, float]]:
    """Opponent, colour and result by player and round; and each player's game points."""
    cells = {}
    points: dict[int, float] = defaultdict(float)
    for game in single_games(table):
        (result,) = game.results
        points[game.first] += result.first
        if game.second is None:
            cells[game.first, game.round] = "0000 - U"
            continue
        points[game.second] += result.second
        signs = {1.0: "+", 0.0: "-"} if result.forfeit else {1.0: "1", 0.5: "=", 0.0: "0"}
        cells[game.first, game.round] = f"{game.second:4} w {signs[result.first]}"
        cells[game.second, game.round] = f"{game.first:4} b {signs[result.second]}"
    return cells, points


def _type_code(table: Crosstable) -> str:
    """Claim one of FIDE's systems only where a checker would pair the listed rounds so."""
    match table.system, table.games:
        case "swiss", 1:
            return "FIDE_DUTCH"
        case "swiss", _:
            return "CUSTOM_DOUBLESWISS"
        case "round_robin", 1:
            return "BERGER_ROUNDROBIN" if table.cycles == 1 else "BERGER_DOUBLEROUNDROBIN"
        case "round_robin", _:
            return "CUSTOM_ROUNDROBIN"
        case "knockout", _:
            return "CUSTOM_KNOCKOUT"
    return ""


def _ascii(text: str) -> str:
    """Readers differ on the encoding, and on whether a column is a byte or a letter."""
    # Unicode does not see Đ as a D with a mark.
    letters = unicodedata.normalize("NFKD", text).replace("Đ", "D").replace("đ", "d")
    kept = (" " if c.isspace() else c for c in letters if c.isspace() or " " < c <= "~")
    return " ".join("".join(kept).split())
