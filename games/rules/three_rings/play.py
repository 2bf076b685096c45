"""One action's work: a copy of the state to change, and the events that tell of it."""

from typing import Any, TypeVar

from msgspec import msgpack

from games.rules import Chance, Event, Illegal, Step, Text
from games.rules.three_rings.model import Party, State, Task

T = TypeVar("T")

ERRANDS_PER_TURN = 100

_decode = msgpack.Decoder(State).decode


def copy_of(state: State) -> State:
    return _decode(msgpack.encode(state))


def refuse(reason: Text | None) -> None:
    if reason is not None:
        raise Illegal(reason)


def short_of(state: State, seat: int, amount: int) -> Text | None:
    cash = state.players[seat].cash
    if cash >= amount:
        return None
    return Text("That takes {amount}, and you have {cash}.", amount=amount, cash=cash)


def has_errands_left(state: State, seat: int) -> bool:
    return state.players[seat].errands < ERRANDS_PER_TURN


class Play:
    __slots__ = ("chance", "events", "state")

    def __init__(self, state: State, chance: Chance) -> None:
        self.state = copy_of(state)
        self.chance = chance
        self.events: list[Event] = []

    def step(self) -> Step[State]:
        return Step(self.state, self.events)

    def tell(self, what: str, **data: Any) -> None:
        self.events.append(Event(what, data))

    def first(self, *tasks: Task) -> None:
        """Puts these steps, in this order, ahead of all that is waiting."""
        self.state.agenda[:0] = tasks

    def draw(self, pile: list[T]) -> T:
        return pile.pop(self.chance.roll(len(pile)) - 1)

    def throw(self, seat: int, count: int) -> list[int]:
        """Dice that decide something other than a move."""
        state = self.state
        state.dice, state.speed = [self.chance.roll(6) for _ in range(count)], None
        self.tell("rolled", seat=seat, dice=[*state.dice], speed=None)
        return state.dice

    def transfer(self, payer: Party, payee: Party, amount: int, why: str, **about: Any) -> None:
        """The only way that money moves. The payer must have it."""
        state = self.state
        for party, change in ((payer, -amount), (payee, amount)):
            if isinstance(party, int):
                state.players[party].cash += change
            elif party == "pool":
                state.pool += change
        balances = {"cash": [player.cash for player in state.players], "pool": state.pool}
        self.tell("paid", payer=payer, payee=payee, amount=amount, why=why, **about, **balances)

    def spend(self, seat: int, payee: Party, amount: int, why: str, **about: Any) -> None:
        """A payment that the player chose, which is refused if they lack the cash."""
        refuse(short_of(self.state, seat, amount))
        self.transfer(seat, payee, amount, why, **about)

    def count_errand(self, seat: int) -> None:
        if not has_errands_left(self.state, seat):
            reason = Text("You have made {most} changes during this turn.", most=ERRANDS_PER_TURN)
            raise Illegal(reason)
        self.state.players[seat].errands += 1
