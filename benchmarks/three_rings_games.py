"""Seeded Three Rings games between bots, audited after every action, and duels between levels.

Run it at the top of a checkout: python -m benchmarks.three_rings_games
"""

import argparse
import math
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random

from games.rules import Chance, Context, Event, Setup, Step, Thinking
from games.rules.codec import read_state, to_data, write_json
from games.rules.three_rings import ThreeRings
from games.rules.three_rings.model import RingsOptions, State
from games.rules.three_rings.money import building, stocks
from games.rules.three_rings.money.estate import kin, majority
from games.rules.three_rings.turn import lucky
from games.rules.three_rings.world.board import FAMILY, SQUARES
from games.rules.three_rings.world.decks import CARDS

GAME = ThreeRings()
#: One game in this many is a full one.
FULL_EVERY = 10
RELOAD_CHANCE = 0.2
MOST_ACTIONS = 100_000
PAIRINGS = (("hard", "easy"), ("hard", "medium"), ("medium", "easy"))


def _audit_money(before: State | None, step: Step[State]) -> None:
    state, books = step.state, Counter[int | str]()
    if before:
        books.update({seat: player.cash for seat, player in enumerate(before.players)})
        books["pool"] = before.pool
    for payment in (event.data for event in step.events if event.type == "paid"):
        assert payment["amount"] >= 0 and min(*payment["cash"], payment["pool"]) >= 0, payment
        books[payment["payer"]] -= payment["amount"]
        books[payment["payee"]] += payment["amount"]
    cash = [player.cash for player in state.players]
    assert cash == [books[seat] for seat in range(len(cash))], "cash moved with no event"
    assert state.pool == books["pool"], "the pool changed with no event"


def _audit_deeds(state: State) -> None:
    owned = {square for square, owner in enumerate(state.owners) if owner is not None}
    assert owned <= FAMILY.keys() and {*state.owners} <= {None, *state.solvent}, "a stray deed"
    assert len({*state.mortgaged} & owned) == len(state.mortgaged), "a stray mortgage"
    standing = Counter(state.supply)
    for square in (square for square, level in enumerate(state.levels) if level):
        assert square in owned and square not in state.mortgaged, "a stray building"
        assert not SQUARES[square].group or len(kin(state, square)) >= majority(square)
        piece, count = building.pieces(square, state.levels[square])
        standing[piece] += count
    assert standing == building.SUPPLY and min(state.supply.values()) >= 0, "buildings leaked"


def _audit_papers(state: State) -> None:
    shares = [company for p in state.players for company in (*p.shares, *p.mortgaged_shares)]
    for company, unsold in enumerate(state.unsold_shares):
        assert unsold >= 0 and unsold + shares.count(company) == stocks.SHARES_PER_COMPANY
    numbers = [*state.piles.lucky, *(card for p in state.players for card in p.lucky)]
    assert sorted(numbers) == list(lucky.PILE), "Lucky Three cards leaked"
    cards = [*state.piles.fortune, *state.piles.neighbours]
    cards += (card for player in state.players for card in player.cards)
    assert len(cards) == len(set(cards)), "a card is in two places"


def audit(before: State | None, step: Step[State]) -> None:
    """Everything adds up, and someone can act."""
    state = step.state
    _audit_money(before, step)
    _audit_deeds(state)
    _audit_papers(state)
    waiting = GAME.to_act(state)
    assert bool(waiting) != bool(GAME.result(state)) and {*waiting} <= {*state.solvent}


def bot_game(options: RingsOptions, levels: Sequence[str], seed: int) -> Iterator[Step[State]]:
    """Each step of one game. An action that the rules refuse raises."""
    random = Random(seed)
    context = Context(0, Chance(random))
    step = GAME.start(options, Setup(len(levels), seed % len(levels)), context)
    for _ in range(MOST_ACTIONS):
        yield step
        state = step.state
        if random.random() < RELOAD_CHANCE:
            state = read_state(GAME, write_json(state))
            assert state == step.state, "the state changed when it was saved and reloaded"
        if GAME.result(state):
            return
        seat = random.choice(GAME.to_act(state))
        view = to_data(GAME.view(state, seat))
        action = GAME.bot(view, seat, Thinking(levels[seat], random, math.inf))
        step = GAME.apply(state, seat, action, context)
    raise AssertionError(f"game {seed} did not end")


def _sighting(event: Event) -> str:
    if event.type == "card":
        return f"card {event.data['card']}"
    if event.type == "walked" and not event.data["passing"]:
        return f"square {SQUARES[event.data['path'][-1]].kind}"
    return event.type


def unseen(seen: Counter[str]) -> set[str]:
    """The cards never drawn, and the kinds of square never walked onto."""
    return {*(f"card {card}" for card in CARDS), *(f"square {s.kind}" for s in SQUARES)} - {*seen}


def audited_game(seed: int) -> tuple[State, Counter[str]]:
    """The last state and what occurred. The seed sets 2 to 8 seats, their levels and the length."""
    table = Random(f"table {seed}")
    levels = table.choices(GAME.bot_levels, k=2 + seed % 7)
    options = RingsOptions("short" if seed % FULL_EVERY else "full", table.randint(5, 20))
    state, seen = None, Counter[str]()
    for step in bot_game(options, levels, seed):
        audit(state, step)
        seen.update(["steps", *map(_sighting, step.events)])
        state = step.state
    assert state
    return state, seen


def duel(strong: str, weak: str, games: int, options: RingsOptions) -> int:
    """The outright wins of `strong`. They open in turn."""
    wins = 0
    for seed in range(games):
        *_, last = bot_game(options, (strong, weak), seed)
        wins += last.state.winners == [0]
    return wins


def _report_games(games: int) -> None:
    seen, full = Counter[str](), []
    with ProcessPoolExecutor() as pool:
        for number, (end, sightings) in enumerate(pool.map(audited_game, range(games)), 1):
            seen += sightings
            full += [end] * (end.options.length == "full")
            if number % 50 == 0 or number == games:
                print(f"{number} games, {seen['steps']} steps", flush=True)
    print({kind: seen[kind] for kind in ("auction", "offered", "bankrupt")})
    print(f"{len(full)} full games, median {statistics.median(end.round for end in full)} rounds")
    print(f"{sum(len(end.solvent) > 1 for end in full)} of them stopped by the limit on rounds")
    if missing := unseen(seen):
        raise SystemExit(f"Never seen: {sorted(missing)}")
    print("Every card and every kind of square occurred.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--duels", type=int, default=200, help="a quarter as many full games")
    asked = parser.parse_args()
    if asked.games:
        _report_games(asked.games)
    lengths = ((RingsOptions(), asked.duels), (RingsOptions("full"), asked.duels // 4))
    for (strong, weak), (options, games) in product(PAIRINGS, lengths if asked.duels else ()):
        wins = duel(strong, weak, games, options)
        print(f"{strong} against {weak}, {options.length}: {wins} of {games}", flush=True)


if __name__ == "__main__":
    main()
