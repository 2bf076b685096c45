"""What deeds, shares and squares are worth to a player, in cash."""

from functools import cache, cached_property
from itertools import product
from random import Random

from games.rules.three_rings.bots.styles import Style
from games.rules.three_rings.model import State
from games.rules.three_rings.money import estate, stocks
from games.rules.three_rings.turn import travel
from games.rules.three_rings.world import routes
from games.rules.three_rings.world.board import (
    DEED_AT,
    DEEDS,
    FAMILY,
    JAIL,
    SQUARES,
    TUNNELS,
    of_kind,
)

#: Doubles, the speed die and vouchers make a turn more than one move.
STOPS_PER_TURN = 1.6
FARTHEST_SIGHT = 45
#: The level at which a group's rent is reckoned, and how much of that is likely to come true.
USUAL_LEVEL, LIKELY_BUILT = 4, 0.7
#: By the streets still missing, how much of a majority's value a holding has.
_PROMISE = (1, 0.2, 0.04)
SAVED_PER_ROUND = 40
VOUCHER_VALUE = 70
_SQUARE_VALUES = {
    "voucher": VOUCHER_VALUE,
    "birthday": 100,
    "lucky": 260,
    "metro": 250,
    "exchange": 40,
    "neighbours": 40,
    "wealth_tax": -200,
    "toll": -75,
    "arrest": -150,
}


@cache
def traffic() -> list[float]:
    """By deed, the share of all stops that are made there, from the dice alone."""
    leads_to = {of_kind("arrest")[0]: JAIL, **dict(zip(TUNNELS, TUNNELS[::-1], strict=True))}
    throws = [sum(dice) for dice in product(range(1, 7), range(1, 7), (0, 0, 0, 1, 2, 3))]
    odds = {total: throws.count(total) / len(throws) for total in set(throws)}
    shares = [1 / len(SQUARES)] * len(SQUARES)
    for _ in range(12):
        before, shares = shares, [0.0] * len(SQUARES)
        for (square, share), (total, chance) in product(enumerate(before), odds.items()):
            stop = routes.rolled(square, total)[-1]
            shares[leads_to.get(stop, stop)] += share * chance
    by_deed = [0.0] * len(SQUARES)
    for square, share in enumerate(shares):
        by_deed[DEED_AT[square]] += share
    return by_deed


class Appraiser:
    def __init__(self, state: State, seat: int, style: Style, random: Random) -> None:
        self.state, self.seat, self.style, self.random = state, seat, style, random
        self.cash = state.players[seat].cash
        self.rivals = state.rivals(seat)
        self.rounds_left = min(FARTHEST_SIGHT, state.options.last_round - state.round + 0.5)
        #: Stops that rivals have yet to make. One paid by the only rival counts twice.
        self.stops = STOPS_PER_TURN * self.rounds_left * (len(self.rivals) + 1)

    @cached_property
    def reserve(self) -> float:
        dearest = max(
            (estate.rent_due(self.state, d, self.seat) for d in DEEDS if self.state.levels[d]),
            default=0,
        )
        return 80 + min(1500, dearest * self.style.caution)

    @cached_property
    def war_chest(self) -> float:
        """Cash to keep out of buildings, or rivals would get what is left for a song."""
        return 500 * self.style.spite * (len(estate.deeds_of(self.state, None)) > 5)

    def blurred(self, value: float) -> float:
        return value * (1 + self.style.error * self.random.uniform(-1, 1))

    def takings(self, deed: int, rent: float) -> float:
        return traffic()[deed] * self.stops * rent

    def _funds(self, seat: int) -> float:
        return self.state.players[seat].cash + SAVED_PER_ROUND * self.rounds_left

    def _commitments(self, seat: int, street: int) -> int:
        """What the seat has yet to spend on its other groups."""
        return sum(cost for deed, cost in self._unbuilt[seat] if deed not in FAMILY[street])

    @cached_property
    def _unbuilt(self) -> list[list[tuple[int, int]]]:
        state = self.state
        by_seat: list[list[tuple[int, int]]] = [[] for _ in state.players]
        for deed in DEEDS:
            owner, missing = state.owners[deed], USUAL_LEVEL - state.levels[deed]
            if owner is not None and missing > 0 and self.can_build_on(deed):
                by_seat[owner].append((deed, missing * SQUARES[deed].build_cost))
        return by_seat

    def can_build_on(self, deed: int) -> bool:
        is_street = bool(SQUARES[deed].group)
        return is_street and len(estate.kin(self.state, deed)) >= estate.majority(deed)

    def _prospects(self, seat: int, held: list[int]) -> float:
        """The rent to come from these deeds of one family."""
        if not held:
            return 0
        first = SQUARES[held[0]]
        if first.kind != "street":
            rent = first.rents[len(held) - 1] * (7 if first.kind == "utility" else 1.4)
            return sum(self.takings(deed, rent) for deed in held)
        missing = max(0, estate.majority(held[0]) - len(held))
        level = USUAL_LEVEL + (len(held) == len(FAMILY[held[0]]))
        cost = level * first.build_cost * max(len(held), estate.majority(held[0]))
        funded = min(1, self._funds(seat) / (cost + self._commitments(seat, held[0])))
        likely = LIKELY_BUILT * _PROMISE[missing] * funded
        return sum(
            self.takings(deed, SQUARES[deed].rents[0] + likely * SQUARES[deed].rents[level])
            for deed in held
        )

    def change(self, seat: int, gained: tuple[int, ...], lost: tuple[int, ...] = ()) -> float:
        """What a seat gains when these deeds come and go."""
        state, total = self.state, 0.0
        for family in {FAMILY[deed] for deed in (*gained, *lost)}:
            before = [deed for deed in family if state.owners[deed] == seat]
            after = [d for d in family if d in gained or (d in before and d not in lost)]
            total += self.style.foresight * (
                self._prospects(seat, after) - self._prospects(seat, before)
            )
        for deed in (*gained, *lost):
            price = SQUARES[deed].price
            equity = price - estate.redemption(price) * (deed in state.mortgaged)
            total += equity if deed in gained else -equity
        return total

    def deed(self, deed: int) -> float:
        """An unowned deed, counting what it would do for the rival who wants it most."""
        price, rivals = SQUARES[deed].price, len(self.rivals)
        denied = max(self.change(rival, (deed,)) for rival in self.rivals) - price
        own = self.change(self.seat, (deed,)) - price
        return price + (own * rivals + self.style.spite * denied) / (1 + rivals)

    def share(self, seat: int, company: int) -> float:
        held = self.state.players[seat].shares
        more = stocks.dividend([*held, company]) - stocks.dividend(held)
        return estate.PARS[company] + self.style.foresight * more * (1 + self.stops / 90)

    def building(self, deed: int) -> float:
        """The rent to come for each coin spent, looking ahead to the level that pays best."""
        square, level = SQUARES[deed], self.state.levels[deed]
        now = estate.rent(self.state, deed, 0)
        if square.kind != "street":
            return self.takings(deed, now) / square.build_cost
        return max(
            self.takings(deed, square.rents[goal] - now) / ((goal - level) * square.build_cost)
            for goal in range(level + 1, max(level + 2, USUAL_LEVEL))
        )

    def stop(self, square: int) -> float:
        """What stopping on a square brings at once."""
        state, kind, deed = self.state, SQUARES[square].kind, DEED_AT[square]
        if price := SQUARES[deed].price:
            extra = VOUCHER_VALUE * (kind == "station")
            if state.owners[deed] is None:
                return extra + (self.deed(deed) - price if price <= self.cash else 0)
            return extra - 1.5 * estate.rent_due(state, deed, self.seat)
        if kind == "refund":
            return state.pool / 2
        if kind == "show":
            return 70 * (len(self.rivals) + 1)
        return travel.TOP_PAY.get(kind) or _SQUARE_VALUES.get(kind, 0)

    def trip(self, path: routes.Path, forward: bool = True) -> float:
        passed = sum(travel.pay_at(square, None, True) for square in path[:-1]) if forward else 0
        # A corner passed early would mostly have been passed later.
        return passed / 3 + self.stop(path[-1]) if path else 0
