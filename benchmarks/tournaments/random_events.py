"""Seeded events, played to the end with made-up results and comings and goings."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from lobby.tournaments import systems
from lobby.tournaments.systems import Crosstable, End, Entrant, Pairing, Result

NAMES = ["Nguyễn Thị Ánh", "Đặng Văn Đức", "Lan", "Công Tằng Tôn Nữ Hoàng Thị Phương Thảo Nguyên"]


class Chances(Struct, frozen=True):
    """Of a draw in each game, a late entry in each round, and the rest for each player."""

    draw: float = 0.15
    no_show: float = 0.03
    withdrawal: float = 0.02
    coming_back: float = 0.3
    late_entry: float = 0.3


ORDERLY = Chances(no_show=0, withdrawal=0, late_entry=0)


def field(players: int, random: Random) -> tuple[Entrant, ...]:
    ratings = sorted((random.randint(1100, 2100) for _ in range(players)), reverse=True)
    return tuple(Entrant(n, random.choice(NAMES), rating) for n, rating in enumerate(ratings, 1))


def random_event(seed: int) -> Crosstable:
    """A finished event of 4 to 60 starters. Every fourth seed is a round robin."""
    random = Random(seed)
    players = random.randint(4, 60)
    table = Crosstable("swiss", field(players, random))
    if seed % 4 == 3:
        table = replace(table, system="round_robin", cycles=2 if players <= 16 else 1)
    else:
        table = replace(table, rounds=random.randint(3, min(11, players - 1)))
    return [table, *play(table, random, Chances())][-1]


def play(table: Crosstable, random: Random, chances: Chances) -> Iterator[Crosstable]:
    """The table after each round."""
    while not isinstance(paired := systems.pair_round(table), End):
        played = tuple(_finish(table, pairing, random, chances) for pairing in paired)
        table = replace(table, pairings=table.pairings + played)
        yield table
        table = _come_and_go(table, played, random, chances)


def _finish(table: Crosstable, pairing: Pairing, random: Random, chances: Chances) -> Pairing:
    while systems.needs_another_game(table, pairing):
        there = [random.random() >= chances.no_show for _ in pairing.players]
        first, second = (table.entrants[number - 1].rating for number in pairing.players)
        if not all(there):
            result = Result(*map(float, there), forfeit=True)
        elif random.random() < chances.draw:
            result = Result(0.5, 0.5)
        else:
            won = random.random() < 1 / (1 + 10 ** ((second - first) / 400))
            result = Result(float(won), float(not won))
        pairing = replace(pairing, results=(*pairing.results, result))
    return pairing


def _come_and_go(
    table: Crosstable, played: tuple[Pairing, ...], random: Random, chances: Chances
) -> Crosstable:
    no_shows = {
        number
        for pairing in played
        for result in pairing.results
        for number, points in zip(pairing.players, (result.first, result.second), strict=True)
        if result.forfeit and not points
    }
    entrants = []
    for entrant in table.entrants:
        if entrant.available:
            there = entrant.number not in no_shows and random.random() >= chances.withdrawal
        else:
            there = random.random() < chances.coming_back
        entrants.append(replace(entrant, available=there))
    if systems.takes_late_entry(table) and random.random() < chances.late_entry:
        entrants.append(Entrant(len(entrants) + 1, random.choice(NAMES), 1500))
    return replace(table, entrants=tuple(entrants))
