"""Three Rings positions set up by hand, and played with loaded dice."""

import json
from random import Random

from games.rules import Chance, Context, Setup
from games.rules.codec import read_state, write_json
from games.rules.three_rings import ThreeRings
from games.rules.three_rings.actions import Roll
from games.rules.three_rings.model import RingsOptions
from games.rules.three_rings.money import building
from games.rules.three_rings.turn.dice import SPEED_DIE
from games.rules.three_rings.world.board import DEED_AT, named

GAME = ThreeRings()
MIDDLE, INNER = 56, 96


class Loaded(Random):
    """Gives these numbers first."""

    def __init__(self, numbers):
        super().__init__(0)
        self.numbers = list(numbers)

    def randint(self, least, most):
        return self.numbers.pop(0) if self.numbers else super().randint(least, most)


class Table:
    """A full game at its start, with no vouchers or Lucky Three cards in hand. Seat 0 plays."""

    def __init__(self, seats=2, at="Starting Gate", **options):
        options = RingsOptions(**{"length": "full"} | options)
        self.state = GAME.start(options, Setup(seats), Context(0, Chance(Random(0)))).state
        for player in self.state.players:
            self.state.piles.lucky += player.lucky
            player.vouchers, player.lucky = [], []
        self.me.square = named(at) if isinstance(at, str) else at
        self.events = []

    @property
    def me(self):
        return self.state.players[0]

    @property
    def cash(self):
        return [player.cash for player in self.state.players]

    @property
    def question(self):
        return self.state.agenda[0].kind

    def own(self, seat, *names, level=0):
        deeds = [DEED_AT[named(name)] for name in names]
        for deed in deeds:
            self.state.owners[deed] = seat
            building.set_level(self.state, deed, level)
        return deeds

    def act(self, action, seat=0, dice=()):
        step = GAME.apply(self.state, seat, action, Context(0, Chance(Loaded(dice))))
        self.state, self.events = read_state(GAME, write_json(step.state)), step.events
        return self

    def roll(self, one, other, speed, *more):
        return self.act(Roll(), self.state.turn, (one, other, SPEED_DIE.index(speed) + 1, *more))

    def choose(self, seat, choice_id):
        (choice,) = (choice for choice in GAME.choices(self.state, seat) if choice.id == choice_id)
        return self.act(choice.action, seat)

    def told(self):
        sentences = map(GAME.describe_event, self.events)
        return [sentence.render() for sentence in sentences if sentence]


def edit_stored_state(site, room, edit):
    """Sets up a position in a running site. Looking at the room makes the server reload it."""
    ((text,),) = site.sql(f"SELECT state FROM games_match WHERE room_id = '{room}'")
    edit(state := json.loads(text))
    site.sql(f"UPDATE games_match SET state = '{json.dumps(state)}' WHERE room_id = '{room}'")
    return site.stranger().look(room)
