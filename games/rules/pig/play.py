"""The whole of Pig's rules."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from games.rules import Event, Illegal, Step, Text

TURNS_REMEMBERED = 20


class PigOptions(Struct, frozen=True, forbid_unknown_fields=True):
    target_score: Annotated[int, Meta(ge=10, le=1000)] = 50
    min_bank_points: Annotated[int, Meta(ge=0, le=50)] = 0
    dice_sides: Annotated[int, Meta(ge=4, le=20)] = 6
    team_mode: Literal["individual", "2v2"] = "individual"


class Roll(Struct, frozen=True, forbid_unknown_fields=True, tag="roll"):
    pass


class Bank(Struct, frozen=True, forbid_unknown_fields=True, tag="bank"):
    pass


class Turn(Struct, frozen=True):
    seat: int
    rolls: tuple[int, ...]
    banked: int


class State(Struct, frozen=True):
    options: PigOptions
    players: tuple[int, ...]
    #: Who takes a turn in each round: everyone, until a tie leaves only the leaders.
    contenders: tuple[int, ...]
    #: By seat. Partners hold the same score.
    scores: tuple[int, ...]
    turn: int
    rolls: tuple[int, ...] = ()
    round: int = 1
    recent: tuple[Turn, ...] = ()
    winners: tuple[int, ...] = ()


def team_of(options: PigOptions, seat: int) -> int:
    return seat % 2 if options.team_mode == "2v2" else seat


def least_to_bank(options: PigOptions) -> int:
    return max(1, options.min_bank_points)


def may_bank(state: State) -> bool:
    return sum(state.rolls) >= least_to_bank(state.options)


def roll(state: State, face: int) -> Step[State]:
    seat, points = state.turn, sum(state.rolls)
    state = replace(state, rolls=(*state.rolls, face))
    if face == 1:
        return _end_turn(state, 0, Event("busted", {"seat": seat, "lost": points}))
    return Step(state, [Event("rolled", {"seat": seat, "face": face, "points": points + face})])


def bank(state: State) -> Step[State]:
    if not may_bank(state):
        least = least_to_bank(state.options)
        raise Illegal(Text("Roll at least {points} before you bank.", points=least))
    seat, points = state.turn, sum(state.rolls)
    team = team_of(state.options, seat)
    scores = tuple(
        score + points if team_of(state.options, other) == team else score
        for other, score in enumerate(state.scores)
    )
    event = Event("banked", {"seat": seat, "points": points, "score": scores[seat]})
    return _end_turn(replace(state, scores=scores), points, event)


def _end_turn(state: State, banked: int, event: Event) -> Step[State]:
    recent = (*state.recent, Turn(state.turn, state.rolls, banked))[-TURNS_REMEMBERED:]
    state = replace(state, rolls=(), recent=recent)
    if later := state.contenders[state.contenders.index(state.turn) + 1 :]:
        return Step(replace(state, turn=later[0]), [event])

    # Only a finished round can be won, so that everyone has had as many turns.
    best = max(state.scores)
    if best < state.options.target_score:
        return Step(_next_round(state, state.contenders), [event])
    leaders = tuple(seat for seat in state.contenders if state.scores[seat] == best)
    if len({team_of(state.options, seat) for seat in leaders}) == 1:
        return Step(replace(state, winners=tuple(sorted(leaders))), [event])
    tie = Event("tied", {"seats": list(leaders), "score": best})
    return Step(_next_round(state, leaders), [event, tie])


def _next_round(state: State, contenders: tuple[int, ...]) -> State:
    return replace(state, contenders=contenders, turn=contenders[0], round=state.round + 1)
