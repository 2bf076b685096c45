"""Holding a draft to the rules."""

from games.records.model import Draft, Record, Unreadable, tidy_name, winner_on_board
from games.rules.caro.positions import IllegalMove, follow, in_playing_order
from games.rules.caro.winning import Rule
from games.rules.contract import Illegal
from games.rules.text import Text

#: Tried in turn when no rule is named. Each lets a game go on where those before it would not.
_GUESSES: tuple[Rule, ...] = ("freestyle", "standard", "caro", "caro-exact")


def _under(rule: Rule, draft: Draft, *, assumed: bool) -> Record:
    opening: tuple[str, ...] = ()
    try:
        if any(draft.set_up):
            opening = in_playing_order(draft.size, rule, *draft.set_up)
        moves = (*opening, *(stone.at for stone in draft.stones))
        standing = follow(draft.size, rule, moves)
    except IllegalMove as error:
        if error.index < len(opening):
            raise Unreadable(Text("In the set-up: {reason}", reason=error.cause)) from None
        stone = draft.stones[error.index - len(opening)]
        raise Unreadable.at_move(stone.number, error.cause, stone.line) from None
    except Illegal as error:
        raise Unreadable(error.reason) from None
    winner = winner_on_board(standing, len(moves)) or draft.winner
    names = tidy_name(draft.black), tidy_name(draft.white)
    return Record(draft.size, rule, moves, winner, *names, rule_assumed=assumed)


def check(draft: Draft, rule: Rule | None, guess: Rule) -> Record:
    """`rule` overrides the file's. The board's verdict overrides the result that the file gives."""
    if not draft.stones and not any(draft.set_up):
        raise Unreadable(Text("No moves were found."))
    if named := rule or draft.rule:
        return _under(named, draft, assumed=False)
    failures = []
    for candidate in dict.fromkeys((guess, *_GUESSES)):
        try:
            return _under(candidate, draft, assumed=True)
        except Unreadable as failure:
            failures.append(failure)
    raise failures[0]
