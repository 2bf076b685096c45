"""Holding a draft to the rules."""

from contextlib import suppress

from msgspec.structs import replace

from games.five.records import model, tree
from games.five.records.model import Draft, Record, Stone, Unreadable, Winner
from games.rules.caro.board import PASS, grid_of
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


def _without_idle_passes(stones: list[Stone], rule: Rule) -> list[Stone]:
    """Two passes in a row change nothing, unless they end a game of Renju."""
    end = max((index + 1 for index, stone in enumerate(stones) if stone.at != PASS), default=0)
    kept: list[Stone] = []
    for stone in stones[:end]:
        if kept and kept[-1].at == stone.at == PASS:
            kept.pop()
        else:
            kept.append(stone)
    return kept + stones[end : end + 2] if rule == "renju" and end else kept


def _judged(rule: Rule, draft: Draft, moves: tuple[str, ...], *, lenient: bool) -> Record:
    notes, stated = list(draft.notes), draft.winner
    try:
        winner = model.winner_on_board(follow(draft.size, rule, moves), len(moves)) or stated
    except IllegalMove as error:
        if _ends_in_foul(error, len(moves)) and draft.stones and stated == "white":
            note = Text("Black (X) lost by a foul at {point}, which is left out.", point=moves[-1])
        elif lenient and error.index and moves[error.index] not in moves[: error.index]:
            note = Text(
                "The main line is played no further than the rule allows. {reason}",
                reason=error.reason,
            )
        else:
            raise
        moves = moves[: error.index]
        winner = model.winner_on_board(follow(draft.size, rule, moves), len(moves)) or stated
        notes.append(note)
    if stated and winner and winner != stated:
        note = Text(
            "The file gives {stated}, but the board shows {shown}, and that decides.",
            stated=_RESULTS[stated],
            shown=_RESULTS[winner],
        )
        notes.append(note)
    names = model.tidy_name(draft.black), model.tidy_name(draft.white)
    return Record(draft.size, rule, moves, winner, *names, False, stated, tuple(notes))


def _under(rule: Rule, draft: Draft, *, lenient: bool = False) -> Record:
    """If `lenient`, the game stops before a move that the rule forbids."""
    opening: tuple[str, ...] = ()
    stones = _without_idle_passes(draft.stones, rule)
    try:
        if any(draft.set_up):
            opening = in_playing_order(draft.size, rule, *draft.set_up)
            follow(draft.size, rule, opening)
        moves = (*opening, *(stone.at for stone in stones))
        if moves[:1] == (PASS,):
            raise IllegalMove(0, Text("A game cannot begin with a pass."))
        return _judged(rule, draft, moves, lenient=lenient)
    except IllegalMove as error:
        if error.index < len(opening):
            raise Unreadable(Text("In the set-up: {reason}", reason=error.cause)) from None
        stone, reason = stones[error.index - len(opening)], error.cause
        if _ends_in_foul(error, len(moves)):
            reason = Text("{foul} A game that ends in a foul needs the result 0-1.", foul=reason)
        elif draft.size_anchor and stone.at not in (PASS, *grid_of(draft.size).points):
            reason = Text("{reason} If the board is larger, choose its size.", reason=reason)
        raise Unreadable.at_move(stone.number, reason, stone.line) from None
    except Illegal as error:
        raise Unreadable(error.reason) from None


def _guessed(draft: Draft, guess: Rule, *, lenient: bool) -> Record:
    """Under the first rule that allows the moves and fits the file's result, or else the moves."""
    if draft.by_foul:
        with suppress(Unreadable):
            record = _under("renju", draft)
            if draft.stones and draft.stones[-1].at not in record.moves:
                return record
    if any(stone.at == PASS for stone in _without_idle_passes(draft.stones, "freestyle")):
        return _under("renju", draft, lenient=lenient)
    if draft.usual_rule and lenient:
        return _under(draft.usual_rule, draft, lenient=True)
    legal, failures = [], []
    for rule in dict.fromkeys((draft.usual_rule or guess, *_GUESSES)):
        try:
            legal.append(_under(rule, draft))
        except Unreadable as failure:
            failures.append(failure)
        else:
            if draft.winner in (None, legal[-1].winner):
                return legal[-1]
    if legal:
        return legal[0]
    if lenient:
        return _under(guess, draft, lenient=True)
    raise failures[0]


def _after(opening: tuple[str, ...], nodes: list[tree.Node]) -> list[tree.Node]:
    """Set-up stones become moves. What was noted on the set-up belongs to the last of them."""
    root, *before = tree.of_moves(opening)
    first = nodes[0]
    root.other, first.other, first.at = first.other, {}, before.pop().at
    for node in nodes:
        node.depth += len(opening)
    return [root, *before, *nodes]


def _with_tree(record: Record, draft: Draft, nodes: list[tree.Node]) -> Record:
    """A tree that says no more than the moves do is not kept."""
    if set_up := sum(map(len, draft.set_up)):
        nodes = _after(record.moves[:set_up], nodes)
    kept, notes = list(tree.placeable(record.size, nodes)), record.notes
    if lost := len(nodes) - len(kept):
        note = Text(
            "Variations that play on a stone are left out. Moves in them: {count}.", count=lost
        )
        notes += (note,)
    annotated = tree.has_variations(kept) or any(node.has_notes for node in kept)
    if not annotated and tree.main_line(kept[: len(record.moves) + 1]) == record.moves:
        del kept[len(record.moves) + 1 :]
    is_wanted = annotated or any(node.other for node in kept)
    packed = tree.pack(kept) if is_wanted else ""
    return replace(record, tree=packed, annotated=annotated, notes=notes)


def check(draft: Draft, rule: Rule | None, guess: Rule) -> Record:
    """`rule` overrides the file's. The board's verdict overrides the result that the file gives.

    A library is not refused for its first line, which may well end in a foul.
    """
    nodes = list(draft.tree.nodes()) if draft.tree else []
    lenient = bool(nodes) and tree.has_variations(nodes)
    if named := rule or draft.rule:
        record = _under(named, draft, lenient=lenient)
    else:
        record = _guessed(draft, guess, lenient=lenient)
    if nodes:
        record = _with_tree(record, draft, nodes)
    # A chapter of a study may have a name or a comment, and no move yet.
    if not (record.moves or record.annotated or draft.name):
        raise Unreadable(Text("No moves were found."))
    return replace(
        record,
        rule_assumed=not named,
        size_anchor=draft.size_anchor,
        name=model.tidy_title(draft.name),
        event=model.tidy_title(draft.event),
        date=model.tidy_name(draft.date),
    )


def with_rule(record: Record, rule: Rule) -> Record:
    nodes = tree.unpack(record.tree) if record.annotated else []
    lenient = bool(nodes) and tree.has_variations(nodes)
    moves = tree.main_line(nodes) if lenient else record.moves
    draft = Draft(record.size, rule, model.numbered(moves), winner=record.stated_winner)
    judged = _under(rule, draft, lenient=lenient)
    return replace(record, rule=rule, moves=judged.moves, winner=judged.winner, notes=judged.notes)
