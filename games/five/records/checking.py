"""Holding a draft to the rules."""

from contextlib import suppress

from games.five.records import model
from games.five.records.model import Draft, Record, Stone, Unreadable, Winner
from games.rules.caro.positions import FoulMove, IllegalMove, follow, in_playing_order
from games.rules.caro.winning import Rule
from games.rules.contract import Illegal
from games.rules.text import Text

#: Tried in turn when no rule is named. Each lets a game go on where those before it would not.
_GUESSES: tuple[Rule, ...] = ("freestyle", "standard", "caro", "caro-exact")
_RESULTS: dict[Winner, Text] = {
    "black": Text("a win for Black (X)"),
    "white": Text("a win for White (O)"),
    "draw": Text("a draw"),
}


def _ends_in_foul(error: IllegalMove, count: int) -> bool:
    return isinstance(error, FoulMove) and error.index == count - 1


def _judged(rule: Rule, draft: Draft, moves: tuple[str, ...], *, assumed: bool) -> Record:
    notes, stated = list(draft.notes), draft.winner
    try:
        winner = model.winner_on_board(follow(draft.size, rule, moves), len(moves)) or stated
    except IllegalMove as error:
        if not (_ends_in_foul(error, len(moves)) and draft.stones and stated == "white"):
            raise
        note = Text("Black (X) lost by a foul at {point}, which is left out.", point=moves[-1])
        moves, winner = moves[:-1], stated
        notes.append(note)
    if stated and winner and winner != stated:
        note = Text(
            "The file gives {stated}, but the board shows {shown}, and that decides.",
            stated=_RESULTS[stated],
            shown=_RESULTS[winner],
        )
        notes.append(note)
    names = model.tidy_name(draft.black), model.tidy_name(draft.white)
    return Record(draft.size, rule, moves, winner, *names, assumed, stated, tuple(notes))


def _under(rule: Rule, draft: Draft, *, assumed: bool) -> Record:
    opening: tuple[str, ...] = ()
    try:
        if any(draft.set_up):
            opening = in_playing_order(draft.size, rule, *draft.set_up)
        moves = (*opening, *(stone.at for stone in draft.stones))
        return _judged(rule, draft, moves, assumed=assumed)
    except IllegalMove as error:
        if error.index < len(opening):
            raise Unreadable(Text("In the set-up: {reason}", reason=error.cause)) from None
        stone, reason = draft.stones[error.index - len(opening)], error.cause
        if _ends_in_foul(error, len(moves)):
            reason = Text("{foul} A game that ends in a foul needs the result 0-1.", foul=reason)
        raise Unreadable.at_move(stone.number, reason, stone.line) from None
    except Illegal as error:
        raise Unreadable(error.reason) from None


def _guessed(draft: Draft, guess: Rule) -> Record:
    """Under the first rule that allows the moves and fits the file's result, or else the moves."""
    if draft.by_foul:
        with suppress(Unreadable):
            record = _under("renju", draft, assumed=True)
            if draft.stones and draft.stones[-1].at not in record.moves:
                return record
    legal, failures = [], []
    for rule in dict.fromkeys((guess, *_GUESSES)):
        try:
            legal.append(_under(rule, draft, assumed=True))
        except Unreadable as failure:
            failures.append(failure)
        else:
            if draft.winner in (None, legal[-1].winner):
                return legal[-1]
    if not legal:
        raise failures[0]
    return legal[0]


def check(draft: Draft, rule: Rule | None, guess: Rule) -> Record:
    """`rule` overrides the file's. The board's verdict overrides the result that the file gives."""
    if not draft.stones and not any(draft.set_up):
        raise Unreadable(Text("No moves were found."))
    if named := rule or draft.rule:
        return _under(named, draft, assumed=False)
    return _guessed(draft, guess)


def with_rule(record: Record, rule: Rule) -> Record:
    stones = [Stone(at, number) for number, at in enumerate(record.moves, 1)]
    draft = Draft(
        record.size,
        rule,
        stones,
        winner=record.stated_winner,
        black=record.black,
        white=record.white,
    )
    return _under(rule, draft, assumed=False)
