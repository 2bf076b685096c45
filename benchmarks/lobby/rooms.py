"""Public rooms to fill the lists with, opened in ways that release 0.1.0 has too."""

from collections import Counter

from benchmarks.clients.players import MOVES, Game
from benchmarks.clients.visitors import Visitor

#: The most that the home page and the watch page list.
WAITING, PLAYING = 30, 24
STONES = 20


def _from_centre(at: str) -> int:
    return (ord(at[0]) - ord("h")) ** 2 + (int(at[1:]) - 8) ** 2


_BY_COLOUR = (sorted(MOVES[colour::2], key=_from_centre) for colour in (0, 1))
#: The same stones from the centre outwards, so that they show on the small boards.
_MOVES = [at for pair in zip(*_BY_COLOUR, strict=True) for at in pair]


async def guest(port: int) -> Visitor:
    visitor = Visitor(port, Counter())
    await visitor.get("/")
    await visitor.become_guest()
    return visitor


async def open_waiting(port: int, count: int) -> None:
    for _ in range(count):
        await (await guest(port)).post("rooms/", 201, game="caro", private=False)


async def move(game: Game) -> float:
    return await game.move(_MOVES[game.played])


async def play_openings(ports: list[int], games: list[Game]) -> None:
    for game in games:
        await game.open(ports)
        for _ in range(STONES):
            await move(game)
