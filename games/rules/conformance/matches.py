"""Checking one match from its start to its end."""

from itertools import product
from random import Random
from typing import Any

from games.rules import Chance, Result, Setup, patches
from games.rules.codec import to_data
from games.rules.conformance import grid_checks, inspection, secrecy
from games.rules.conformance.complaints import NotConforming, require
from games.rules.conformance.playout import Playout, Suggest
from games.rules.contract import AnyGame
from games.rules.registry import check_declaration

MAX_ACTIONS = 20_000
MAX_SUGGESTIONS = 1000


def begin(
    game: AnyGame, options: Any, seats: int, seed: int, vacant: tuple[int, ...], thorough: bool
) -> Playout:
    check_declaration(game)
    options = game.options_type() if options is None else options
    seats, random = seats or game.default_seats, Random(seed)
    game.check_options(options, seats)
    inspection.check_introduction(game, options, seats)
    fewest = game.fewest_players(options)
    require(game.min_seats <= fewest <= seats, "fewest_players must be from min_seats to the seats")
    setup = Setup(seats, random.choice(Setup(seats, 0, vacant).players), vacant)
    playout = Playout(game, setup, random, thorough)
    playout.record(secrecy.Entry(game.start(options, setup, playout.context(seed)), 0, seed))
    return playout


def finish(playout: Playout) -> Result:
    while (result := playout.game.result(playout.state)) is None:
        require(len(playout.past) < MAX_ACTIONS, f"no end after {MAX_ACTIONS} actions")
        playout.advance()
    _check_ending(playout, result)
    _check_secrets(playout)
    _check_positions(playout)
    return result


def _check_ending(playout: Playout, result: Result) -> None:
    game, setup = playout.game, playout.setup
    require(not game.to_act(playout.state), "the game is over, yet it waits for a seat")
    require(set(result.winners) <= set(setup.players), "a winner holds no seat")
    inspection.check_words("describe_result", [game.describe_result(playout.state)])
    require(
        patches.replay(playout.history) == to_data(playout.state),
        "the replay differs from the stored state",
    )


def _samples(steps: int) -> list[int]:
    """Early on, when most is secret, then ever more rarely, and just before the end."""
    doubling = (2**power for power in range(steps.bit_length()))
    return sorted({*doubling, 3, steps - 1} & {*range(1, steps)})


def _check_secrets(playout: Playout) -> None:
    for length in _samples(len(playout.past)):
        past, chance = playout.past[:length], Chance(playout.random)
        leak = secrecy.find_leak(playout.game, playout.setup.players, past, chance)
        require(leak is None, f"at step {length}, {leak}")


def _check_positions(playout: Playout) -> None:
    game, steps = playout.game, len(playout.past)
    for length, viewer in product([*_samples(steps), steps], playout.viewers):
        entry = playout.past[length - 1]
        state = entry.step.state
        inspection.check_words("describe_view", game.describe_view(game.view(state, viewer)))
        flaw = grid_checks.find_flaw(game, state, viewer, entry.now, playout.random)
        require(flaw is None, f"at step {length}, {flaw}")


def check_game(
    game: AnyGame, options: Any = None, seats: int = 0, seed: int = 0, vacant: tuple[int, ...] = ()
) -> Result:
    """Play one random match to its end. Raises `NotConforming`, or whatever the game raises."""
    return finish(begin(game, options, seats, seed, vacant, thorough=True))


def check_opaque_game(
    game: AnyGame,
    suggest: Suggest,
    options: Any = None,
    seats: int = 0,
    seed: int = 0,
    vacant: tuple[int, ...] = (),
) -> Result:
    """`check_game` for a game that lists no choices and is not repeatable, such as a component.

    It leaves out the checks that play a step twice: those of randomness and of secrets.
    """
    playout = begin(game, options, seats, seed, vacant, thorough=True)
    for _ in range(MAX_SUGGESTIONS):
        if (result := game.result(playout.state)) is not None:
            _check_ending(playout, result)
            return result
        playout.try_suggestion(suggest)
    raise NotConforming(f"no end after {MAX_SUGGESTIONS} suggestions")
