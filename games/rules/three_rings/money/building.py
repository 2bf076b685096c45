"""Buildings, and the bank's limited supply of them."""

from games.rules import Text
from games.rules.three_rings.model import State
from games.rules.three_rings.money.estate import kin, majority
from games.rules.three_rings.play import Play, short_of
from games.rules.three_rings.turn import cards
from games.rules.three_rings.world.board import FAMILY, SQUARES

SUPPLY = {"house": 81, "hotel": 31, "skyscraper": 16, "depot": 4, "stand": 4}
HOTEL, SKYSCRAPER = 5, 6

_NOTHING_MORE = Text("Nothing more can be built there.")
_NO_MAJORITY = Text("You need more streets of that group to build.")
_MORTGAGED = Text("Lift the mortgage before you build.")
_UNEVEN = Text("Build and sell evenly across a group.")
_NOT_WHOLE = Text("A skyscraper needs the whole group.")
_SOLD_OUT = Text("The bank has run out of that building.")
_BARE = Text("There is no building there.")


def pieces(deed: int, level: int) -> tuple[str, int]:
    """The kind of building that stands on a deed at this level, and how many."""
    kind = SQUARES[deed].kind
    if kind != "street":
        return ("depot" if kind == "station" else "stand"), level
    if level < HOTEL:
        return "house", level
    return ("hotel" if level == HOTEL else "skyscraper"), 1


def _can_supply(state: State, deed: int, level: int) -> bool:
    piece, needed = pieces(deed, level)
    standing, count = pieces(deed, state.levels[deed])
    return state.supply[piece] + count * (standing == piece) >= needed


def set_level(state: State, deed: int, level: int) -> None:
    for each, sign in ((state.levels[deed], 1), (level, -1)):
        piece, count = pieces(deed, each)
        state.supply[piece] += sign * count
    state.levels[deed] = level


def level_below(state: State, deed: int) -> int:
    """One step down, or further if the bank lacks the smaller pieces."""
    lower = reversed(range(state.levels[deed]))
    return next(level for level in lower if _can_supply(state, deed, level))


def neighbours(state: State, deed: int) -> list[int]:
    """The deeds whose buildings and mortgages bear on this one's."""
    return kin(state, deed) if SQUARES[deed].kind == "street" else [deed]


def is_built_up(state: State, deed: int) -> bool:
    return any(state.levels[other] for other in neighbours(state, deed))


def cost(state: State, seat: int, deed: int) -> int:
    return 0 if cards.held(state, seat, "free_building") else SQUARES[deed].build_cost


def refund(state: State, deed: int) -> int:
    return (state.levels[deed] - level_below(state, deed)) * SQUARES[deed].build_cost // 2


def sites(state: State, deeds: list[int]) -> list[int]:
    """Those of one player's deeds that are not ruled out by their kind or for lack of company."""
    groups = [SQUARES[deed].group for deed in deeds]
    return [
        deed
        for deed, group in zip(deeds, groups, strict=True)
        if (groups.count(group) >= majority(deed) if group else not state.levels[deed])
    ]


def why_not_build(state: State, seat: int, deed: int) -> Text | None:
    square, level, mine = SQUARES[deed], state.levels[deed], neighbours(state, deed)
    if not square.build_cost or level == (SKYSCRAPER if square.kind == "street" else 1):
        return _NOTHING_MORE
    if square.kind == "street" and len(mine) < majority(deed):
        return _NO_MAJORITY
    if any(other in state.mortgaged for other in mine):
        return _MORTGAGED
    if any(state.levels[other] < level for other in mine):
        return _UNEVEN
    if level == HOTEL and len(mine) < len(FAMILY[deed]):
        return _NOT_WHOLE
    if not _can_supply(state, deed, level + 1):
        return _SOLD_OUT
    return short_of(state, seat, cost(state, seat, deed))


def why_not_sell(state: State, seat: int, deed: int) -> Text | None:
    if not (level := state.levels[deed]):
        return _BARE
    return _UNEVEN if any(state.levels[o] > level for o in neighbours(state, deed)) else None


def build(play: Play, seat: int, deed: int) -> None:
    state = play.state
    price, level = cost(state, seat, deed), state.levels[deed] + 1
    if not price:
        cards.use(play, seat, "free_building")
    set_level(state, deed, level)
    play.transfer(seat, "bank", price, "build", square=deed, piece=pieces(deed, level)[0])


def sell(play: Play, seat: int, deed: int) -> None:
    amount = refund(play.state, deed)
    set_level(play.state, deed, level_below(play.state, deed))
    play.transfer("bank", seat, amount, "sell", square=deed)


def storm_targets(state: State, victims: list[int]) -> list[int]:
    """One street for each group on which one of these players has built."""
    built = (d for d in FAMILY if state.levels[d] and SQUARES[d].kind == "street")
    return list({FAMILY[d]: d for d in built if state.owners[d] in victims}.values())


def storm(play: Play, deed: int) -> None:
    state = play.state
    for street in kin(state, deed):
        if state.levels[street]:
            set_level(state, street, level_below(state, street))
    play.tell("storm", seat=state.owners[deed], square=deed)
