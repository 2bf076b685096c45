"""Eight strengths of play. The low ones go by instinct and miss things; the others calculate."""

import math
from dataclasses import dataclass, replace
from random import Random

from games.five.engine.board import Position
from games.five.engine.core.layout import BLACK, STRIDE
from games.five.engine.core.threats import FIVE
from games.five.engine.engine import UNLIMITED, Engine
from games.five.engine.strongest import best_move

#: Judgement is blurred this much for the first few stones, so that no two games start alike.
OPENING_STONES, OPENING_BLUR = 8, 40
INSTINCT_CHOICES = 12


@dataclass(frozen=True)
class Instinct:
    #: The share of turns on which it fails to notice the opponent's last stone, short of a four.
    inattention: float
    #: Above 1 it likes lesser moves more than the engine does at a glance.
    whim: float
    seconds: float = 0.5

    def choose(self, engine: Engine, position: Position, random: Random, deadline: float) -> int:
        engine.set_up(position)
        ranked = engine.ranked_moves()
        pressing = any(engine.threat_at(ranked[0][0], colour) == FIVE for colour in (0, 1))
        theirs = position.white if position.mover == BLACK else position.black
        if len(theirs) > 1 and not pressing and random.random() < self.inattention:
            closed = {theirs[-1], *engine.fouls()}
            colour = "white" if position.mover == BLACK else "black"
            engine.set_up(replace(position, **{colour: theirs[:-1]}))  # type: ignore[arg-type]
            ranked = [move for move in engine.ranked_moves() if move[0] not in closed] or ranked
        ranked = ranked[: 1 if pressing else INSTINCT_CHOICES]
        odds = [math.exp(appeal / self.whim) for _, appeal in ranked]
        return random.choices(ranked, odds)[0][0]


@dataclass(frozen=True)
class ShortSight:
    depth: int
    blur: int
    seconds: float = 0.5

    def choose(self, engine: Engine, position: Position, random: Random, deadline: float) -> int:
        engine.set_up(position, salt=random.getrandbits(60), blur=self.blur)
        return engine.search(deadline, depth=self.depth).point


@dataclass(frozen=True)
class Calculation:
    nodes: int
    seconds: float

    def choose(self, engine: Engine, position: Position, random: Random, deadline: float) -> int:
        if len(position.stones) < OPENING_STONES:
            engine.set_up(position, salt=random.getrandbits(60), blur=OPENING_BLUR)
        else:
            # A level must not profit from what a higher one found in another room.
            engine.set_up(position, salt=self.nodes)
        return best_move(engine, deadline, self.nodes).point


Level = Instinct | ShortSight | Calculation

STRENGTHS: dict[int, Level] = {
    1: Instinct(inattention=0.55, whim=2),
    2: Instinct(inattention=0.25, whim=1.4),
    3: Instinct(inattention=0.06, whim=0.9),
    4: ShortSight(depth=1, blur=460),
    5: ShortSight(depth=3, blur=330),
    6: Calculation(nodes=700, seconds=0.5),
    7: Calculation(nodes=17_000, seconds=0.7),
    8: Calculation(nodes=UNLIMITED, seconds=2.7),
}


def choose(
    engine: Engine, position: Position, level: Level, random: Random, deadline: float
) -> int:
    """A legal point, where the position has one."""
    if not position.stones and not position.dead:
        return position.centre + random.choice((0, 0, 0, 1, -1, STRIDE, -STRIDE))
    return level.choose(engine, position, random, deadline)
