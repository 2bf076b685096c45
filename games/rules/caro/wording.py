"""How five in a row explains itself."""

from collections.abc import Sequence

from games.rules.caro.board import Board
from games.rules.caro.model import CaroOptions, Colour, Opening
from games.rules.caro.renju import Foul
from games.rules.caro.winning import Line, Rule, is_enclosed
from games.rules.contract import Event, Option
from games.rules.text import SeatName, Text

RULE_NAMES: dict[Rule, Text] = {
    "freestyle": Text("freestyle"),
    "standard": Text("exactly five"),
    "renju": Text("Renju"),
    "caro": Text("blocked ends"),
    "caro-exact": Text("blocked ends, exactly five"),
}

STATEMENTS: dict[Rule, Text] = {
    "freestyle": Text("Five or more in a row wins."),
    "standard": Text("Exactly five in a row wins. Six or more do not."),
    "renju": Text("Five or more wins. Black (X) may not make six, two fours or two threes."),
    "caro": Text("Five in a row wins, unless it is blocked at both ends. Six or more always wins."),
    "caro-exact": Text("Exactly five wins, unless it is blocked at both ends."),
}

OPENING_NAMES: dict[Opening, Text] = {
    "free": Text("free"),
    "even": Text("Even start"),
    "swap2": Text("Swap2"),
    "pro": Text("Pro"),
    "taraguchi10": Text("Taraguchi-10"),
    "soosyrv8": Text("Soosõrv-8"),
}

_OPENING_LABELS = OPENING_NAMES | {
    "even": Text("even start"),
    "taraguchi10": Text("Taraguchi-10 (Renju)"),
    "soosyrv8": Text("Soosõrv-8 (Renju)"),
}

OPTION_LABELS = {
    "rule": Option(Text("Rule"), RULE_NAMES),
    "size": Option(
        Text("Board"), {size: Text("{size}×{size}", size=size) for size in (15, 19, 20, 30)}
    ),
    "opening": Option(Text("Opening"), _OPENING_LABELS),
}

COLOURS: dict[Colour, Text] = {"black": Text("Black (X)"), "white": Text("White (O)")}

FOULS: dict[Foul, Text] = {
    "overline": Text("it would make six or more in a row"),
    "double_four": Text("it would make two fours at once"),
    "double_three": Text("it would make two open threes at once"),
}

#: One stone joins two fours at most.
_RUNS = {
    5: Text("Five in a row"),
    6: Text("Six in a row"),
    7: Text("Seven in a row"),
    8: Text("Eight in a row"),
    9: Text("Nine in a row"),
}


def details(options: CaroOptions) -> list[Text]:
    found = [Text("{size}×{size}", size=options.size)]
    if options.opening != "free":
        found.append(OPENING_NAMES[options.opening])
    if options.start:
        found.append(Text("from move {number}", number=len(options.start) + 1))
    return found


def foul_reason(point: str, foul: Foul) -> Text:
    return Text("Black (X) may not play {point}: {reason}.", point=point, reason=FOULS[foul])


def how_won(size: int, rule: Rule, moves: Sequence[str], line: Line) -> Text:
    told = Text(
        "{run}, {first}–{last}, on move {number}",
        run=_RUNS[len(line.points)],
        first=line.points[0],
        last=line.points[-1],
        number=len(moves),
    )
    if rule == "caro" and is_enclosed(Board.after(size, moves), line):
        return Text("{how}. Six or more wins, even when blocked", how=told)
    return told


def why_no_win(line: Line) -> Text:
    first, last = line.points[0], line.points[-1]
    if line.verdict == "overline":
        return Text(
            "The line {first}–{last} has {length} stones, and only exactly five wins. Play on.",
            first=first,
            last=last,
            length=len(line.points),
        )
    return Text(
        "The line {first}–{last} is blocked at both ends, at {one} and {other}. Play on.",
        first=first,
        last=last,
        one=line.blockers[0],
        other=line.blockers[1],
    )


def describe(event: Event) -> Text | None:
    data = event.data
    match event.type:
        case "placed" if data.get("picked"):
            return Text(
                "{player} picked {point} as Black's fifth move.",
                player=SeatName(data["seat"]),
                point=data["at"],
            )
        case "placed":
            return Text("{player} played {point}.", player=SeatName(data["seat"]), point=data["at"])
        case "no_win":
            return why_no_win(Line(data["verdict"], data["points"], data["blockers"]))
        case "chose":
            return Text(
                "{player} takes {colour}.",
                player=SeatName(data["seat"]),
                colour=COLOURS[data["colour"]],
            )
        case "extended":
            return Text("{player} will add two stones.", player=SeatName(data["seat"]))
        case "passed":
            return Text("{player} passed.", player=SeatName(data["seat"]))
        case "dealt":
            black, white = (", ".join(data["points"][turn::2]) for turn in (0, 1))
            return Text("Dealt: X on {black}, and O on {white}.", black=black, white=white)
        case "named":
            return Text("This opening is called {name}.", name=data["name"])
        case "declared":
            return Text(
                "{player} declares the number of fifth moves: {count}.",
                player=SeatName(data["seat"]),
                count=data["count"],
            )
        case "offered_fifths":
            return Text(
                "{player} offers as the fifth move: {points}.",
                player=SeatName(data["seat"]),
                points=", ".join(data["points"]),
            )
    return None
