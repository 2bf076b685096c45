"""Playing any opening's stages, from the start of a match to ordinary play."""

from collections import Counter

from msgspec.structs import replace

from games.rules.caro import play, wording
from games.rules.caro.board import grid_of
from games.rules.caro.model import (
    Action,
    CaroOptions,
    Choose,
    Declare,
    Extend,
    OfferFifths,
    Pass,
    PickFifth,
    Place,
    State,
)
from games.rules.caro.openings import dealing, instructions
from games.rules.caro.openings.stages import OPENINGS, PLAY, STAGES, Stage
from games.rules.caro.openings.symmetry import fifth_moves
from games.rules.caro.positions import follow
from games.rules.chance import Chance
from games.rules.contract import Event, Illegal, Step
from games.rules.text import Text


def check_options(options: CaroOptions) -> None:
    name = wording.OPENING_NAMES[options.opening]
    if OPENINGS[options.opening].renju_only and (options.rule, options.size) != ("renju", 15):
        raise Illegal(Text("{opening} needs the rule Renju and a 15×15 board.", opening=name))
    if options.start and options.opening != "free":
        raise Illegal(Text("A game from a position cannot open with {opening}.", opening=name))
    if options.start and follow(options.size, options.rule, options.start).over:
        raise Illegal(Text("The game is over in that position."))


def begin(options: CaroOptions, opener: int, chance: Chance) -> Step[State]:
    rules = OPENINGS[options.opening]
    state = State(options.rule, options.size, opener, opener, rules.first_phase)
    if rules.dealt:
        moves = dealing.deal(options.rule, options.size, chance)
        dealt = replace(state, moves=moves, dealt=len(moves))
        return Step(dealt, [Event("dealt", {"points": list(moves)})])
    if not options.start:
        return Step(state)
    # Making the last move finds the fouls that Black now faces.
    return Step(play.move(replace(state, moves=options.start[:-1]), options.start[-1]))


def apply(state: State, seat: int, action: Action) -> Step[State]:
    if state.phase == PLAY:
        if isinstance(action, Place):
            return play.place(state, seat, action.at)
        if isinstance(action, Pass):
            return play.pass_turn(state, seat)
        raise Illegal(Text("That can be done only in the opening."))
    stage = STAGES[state.phase]
    if type(action) not in stage.then:
        raise Illegal(instructions.what_to_do(state))
    step = _act(state, stage, seat, action)
    if len(step.state.moves) < stage.stones:
        return step
    return Step(replace(step.state, phase=stage.then[type(action)]), step.events)


def _act(state: State, stage: Stage, seat: int, action: Action) -> Step[State]:
    match action:
        case Place(at):
            step = play.place(state, seat, at)
            if stage.zone and not stage.zone.allows(state.size, at):
                raise Illegal(instructions.what_to_do(state))
            return step
        case Choose(colour):
            after = replace(state, black=seat if colour == "black" else 1 - seat)
            return Step(after, [Event("chose", {"seat": seat, "colour": colour})])
        case Extend():
            return Step(state, [Event("extended", {"seat": seat})])
        case Declare(count):
            declared = Event("declared", {"seat": seat, "count": count})
            return Step(replace(state, declared=count), [declared])
        case OfferFifths(points):
            _check_offer(state, points)
            offered = Event("offered_fifths", {"seat": seat, "points": list(points)})
            return Step(replace(state, fifths=points), [offered])
        case PickFifth(at):
            if at not in (state.fifths or ()):
                raise Illegal(Text("{point} was not offered.", point=at))
            picked = Event("placed", {"seat": seat, "at": at, "picked": True})
            return Step(play.place(state, seat, at).state, [picked])
    raise AssertionError(f"no opening has the action {action}")


def _check_offer(state: State, points: tuple[str, ...]) -> None:
    wanted = instructions.fifths_wanted(state)
    if len(points) != wanted:
        raise Illegal(
            Text("Fifth moves to offer: {wanted}, not {count}.", wanted=wanted, count=len(points))
        )
    for at, times in Counter(points).items():
        if at not in grid_of(state.size).points:
            raise Illegal(Text("{point} is not on the board.", point=at))
        if at in state.moves:
            raise Illegal(Text("{point} is taken.", point=at))
        if times > 1:
            raise Illegal(Text("{point} is offered twice.", point=at))
    for group in fifth_moves(state.size, state.moves):
        if len(alike := [at for at in points if at in group]) > 1:
            raise Illegal(
                Text(
                    "{one} and {other} are symmetrical. Offer only one of them.",
                    one=alike[0],
                    other=alike[1],
                )
            )
