"""Second opinions on a finished event. Each function lists what it disagrees with.

gacrux also pairs and ranks on the site, so its checkers prove the export and the way that it is
called, not the library. The other opinions share no code with it.
"""

import json
import subprocess
import sys
from collections import Counter
from datetime import date
from itertools import combinations

from tiebreak_core import GameRecord, PlayerTiebreakData, rank_standings_strict

from lobby.tournaments import systems
from lobby.tournaments.systems import Crosstable
from lobby.tournaments.systems.round_robin import seat_late_entrant

CORE_NAMES = {
    "BH/C1": "buchholz_cut1",
    "BH": "buchholz",
    "SB": "sonneborn_berger",
    "DE": "direct_encounter",
    "WIN": "wins",
}


def export(table: Crosstable) -> str:
    return systems.trf(table, systems.Header("Giải cờ caro", end=date(2027, 2, 6)))


def gacrux(program: str, table: Crosstable, *options: str) -> dict:
    """What one of the library's command-line programs makes of the exported file."""
    command = [sys.executable, "-m", f"gacrux.{program}", "-i", "-", *options]
    done = subprocess.run(command, input=export(table).encode(), capture_output=True, check=False)
    reply = json.loads(done.stdout)
    if reply["status"]["code"] > 1:
        raise ValueError(f"gacrux cannot read the file: {reply['status']}")
    return reply


def gacrux_pairings(table: Crosstable) -> list[str]:
    rounds = gacrux("pairingchecker", table, "-c")["pairingResult"]["roundpairing"]
    if len(rounds) != table.rounds_paired:
        return [f"{len(rounds)} rounds were checked, of {table.rounds_paired}"]
    return [f"round {r['round']}: {r['current']} != {r['pairs']}" for r in rounds if not r["check"]]


def gacrux_tiebreaks(table: Crosstable) -> list[str]:
    kind = "-s" if table.system == "swiss" else "-p"
    names = systems.TIEBREAKS[table.system]
    rows = gacrux("tiebreakchecker", table, kind, "-t", "PTS", *names)["tiebreakResult"]
    theirs = {r["cid"]: [r["rank"], *map(float, r["tiebreakScore"])] for r in rows["competitors"]}
    ours = {r.number: [r.rank, r.points, *r.tiebreaks.values()] for r in systems.standings(table)}
    return [f"player {n}: {ours[n]} != {theirs[n]}" for n in ours if ours[n] != theirs[n]]


def core_tiebreaks(table: Crosstable) -> list[str]:
    """The values and the order by tiebreak-core, from the exported file."""
    players = {}
    for line in export(table).splitlines():
        if line.startswith("001"):
            cells = [line[start : start + 8].split() for start in range(91, len(line), 10)]
            games = [_core_game(table, number, *cell) for number, cell in enumerate(cells, 1)]
            number = int(line[4:8])
            players[number] = PlayerTiebreakData(number, 0, sum(g.score for g in games), games)
    criteria = [CORE_NAMES[name] for name in systems.TIEBREAKS[table.system]]
    ranked = rank_standings_strict(
        players, criteria, len(cells), ruleset="fide-2026", mode=table.system
    ).players
    faults = []
    for ours, theirs in zip(systems.standings(table), ranked, strict=True):
        # It gives direct encounter no value, only an order.
        values = {CORE_NAMES[name]: v for name, v in ours.tiebreaks.items() if name != "DE"}
        if (ours.number, ours.points, values) != (theirs.player_id, theirs.points, theirs.values):
            faults.append(f"{ours} != {theirs}")
    return faults


def _core_game(table: Crosstable, number: int, opponent: str, colour: str, sign: str) -> GameRecord:
    kind, score = {
        "1": ("played", 1.0),
        "=": ("played", 0.5),
        "0": ("played", 0.0),
        "+": ("forfeit_win", 1.0),
        "-": ("forfeit_loss", 0.0),
        "U": ("pairing_bye", float(table.system == "swiss")),
        "Z": ("requested_bye", 0.0),
    }[sign]
    side = "black" if colour == "b" else "white"
    return GameRecord(int(opponent) or -1, 0, score, side, number, kind)


def plain_rules(table: Crosstable) -> list[str]:
    """Nobody has two places in a round, plays someone too often, or gets a bye too many."""
    places = Counter((p.round, number) for p in table.pairings for number in p.players)
    played = (p for p in table.pairings if not (p.results and p.results[0].forfeit))
    meetings = Counter(frozenset(p.players) for p in played)
    return [f"round and player {place} twice" for place, count in places.items() if count > 1] + [
        f"{set(players)} {count} times"
        for players, count in meetings.items()
        if count > table.cycles
    ]


def everyone_meets(table: Crosstable) -> list[str]:
    """A finished round robin has every two meet once in each cycle, taking turns to open."""
    if table.system != "round_robin" or table.rounds_paired < systems.total_rounds(table):
        return []
    seated = Counter(pairing.players for pairing in seat_late_entrant(table).pairings)
    expected = [[0, 1], [1, 1]][table.cycles - 1]
    return [
        f"{one} and {other} opened {openings} times"
        for one, other in combinations(range(1, len(table.entrants) + 1), 2)
        if (openings := sorted([seated[one, other], seated[other, one]])) != expected
    ]


CHECKS = [gacrux_pairings, gacrux_tiebreaks, core_tiebreaks, plain_rules, everyone_meets]
