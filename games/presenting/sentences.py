"""The platform's own words for clocks, offers and results."""

from collections.abc import Sequence

from games.referee.judging.progress import OfferKind
from games.referee.judging.snapshot import ABORTED, NOTICE, RoomSnapshot
from games.referee.judging.standings import LAST_STANDING, is_under_way
from games.rules import Clock, Event, Increment, PerMove, Result, SeatName, Text

_WITHOUT_WINNER = {
    "aborted": (Text("Game aborted"), Text("It counts for nothing")),
    "abandoned": (Text("Game abandoned"), Text("Everyone left")),
    "expired": (Text("Game expired"), Text("Nobody played for a long time")),
    "voided": (Text("Result voided by staff"), Text("It counts for nothing")),
    "agreed": (Text("It is a draw"), Text("By agreement")),
    "annulled": (Text("Game annulled by the arbiter"), Text("It counts for nothing")),
    "nobody_came": (Text("Both players lose"), Text("Nobody came to play")),
    "both_left": (Text("Both players lose"), Text("Everyone left")),
    "both_lost": (Text("Both players lose"), Text("By the arbiter's decision")),
}


def _duration(seconds: float) -> Text:
    if seconds % 60 or not seconds:
        return Text("{number} s", number=f"{seconds:.10g}")
    if not seconds % 86_400:
        days = round(seconds / 86_400)
        return Text("1 day") if days == 1 else Text("{number} days", number=days)
    if seconds > 3 * 3600 and not seconds % 3600:
        return Text("{number} hours", number=round(seconds / 3600))
    return Text("{number} min", number=f"{seconds / 60:g}")


def clock_name(clock: Clock | None) -> Text:
    if clock is None:
        return Text("no clock")
    if isinstance(clock, PerMove):
        return Text("{time} a move", time=_duration(clock.per_move))
    if clock.second_initial:
        return Text(
            "{clock}, but {time} for the second seat",
            clock=clock_name(Increment(clock.initial, clock.increment)),
            time=_duration(clock.second_initial),
        )
    if not clock.increment:
        return _duration(clock.initial)
    return Text("{start} + {more}", start=_duration(clock.initial), more=_duration(clock.increment))


def clock_name_for(clock: Clock | None, seat: int | None) -> Text:
    """For a player, time odds are said from their side."""
    if seat is None or not isinstance(clock, Increment) or not clock.second_initial:
        return clock_name(clock)
    own, other = (clock.second_initial, clock.initial)[:: 1 if seat else -1]
    return Text(
        "{clock}, but {time} for your opponent",
        clock=clock_name(Increment(own, clock.increment)),
        time=_duration(other),
    )


def short_clock_name(clock: Clock | None) -> Text:
    if isinstance(clock, Increment) and clock.second_initial:
        return Text("time odds")
    if isinstance(clock, Increment) and not clock.initial % 60:
        minutes, seconds = f"{clock.initial / 60:g}", f"{clock.increment:g}"
        return Text("{start} + {more}", start=minutes, more=seconds)
    return _duration(clock.per_move) if isinstance(clock, PerMove) else clock_name(clock)


def offer_text(kind: OfferKind, seat: int) -> Text:
    player = SeatName(seat)
    match kind:
        case "draw":
            return Text("{player} offers a draw.", player=player)
        case "takeback":
            return Text("{player} asks to take back a move.", player=player)
        case "rematch":
            return Text("{player} wants a rematch.", player=player)
        case "save":
            return Text("{player} asks to save the game for later.", player=player)
        case "resume":
            return Text("{player} asks to resume the game.", player=player)


def _why(room: RoomSnapshot, result: Result) -> Text:
    loser = SeatName((room.progress.forfeited or (0,))[-1])
    match result.reason:
        case "resigned":
            return Text("{player} resigned", player=loser)
        case "timeout":
            return Text("{player} ran out of time", player=loser)
        case "away":
            return Text("{player} left the game", player=loser)
        case "no_show":
            return Text("{player} did not come", player=loser)
        case "awarded":
            return Text("By the arbiter's decision")
    if result.reason == LAST_STANDING:
        return Text("Everyone else is out, or has given up")
    own = room.game.result(room.state)
    if own and own.winners and set(own.winners).isdisjoint(result.winners):
        return Text("The best of those who did not give up")
    return room.game.describe_result(room.state)


def outcome(room: RoomSnapshot, result: Result, names: Sequence[str]) -> tuple[Text, Text]:
    """A headline and its reason."""
    if room.match is None:
        return Text("Room closed"), Text("No game was played")
    if result == ABORTED and room.progress.forfeited and not is_under_way(room):
        return Text("Game aborted"), Text("Not everyone had moved, so it counts for nothing")
    if result.reason in _WITHOUT_WINNER:
        return _WITHOUT_WINNER[result.reason]
    winners = ", ".join(names[seat] for seat in result.winners)
    if len(result.winners) > 1:
        return Text("{players} win", players=winners), _why(room, result)
    title = Text("{player} wins", player=winners) if winners else Text("It is a draw")
    return title, _why(room, result)


def notice_text(room: RoomSnapshot, event: Event, names: Sequence[str]) -> Text | None:
    player = SeatName(event.data.get("seat", 0))
    match event.type.removeprefix(NOTICE):
        case "joined":
            return Text("{player} joined.", player=player)
        case "moved":
            return Text("{player} moved to seat {number}.", player=player, number=player.seat + 1)
        case "freed":
            return Text("Seat {number} is free.", number=player.seat + 1)
        case "replaced":
            return Text("A bot now plays for {player}.", player=player)
        case "returned":
            return Text("{player} is back.", player=player)
        case "saved" | "paused":
            return Text("The game is paused.")
        case "resumed":
            return Text("The game goes on.")
        case "arrived":
            return Text("{player} is here.", player=player)
        case "arbiter_paused":
            return Text("The arbiter has paused the game.")
        case "arbiter_resumed":
            return Text("The arbiter has resumed the game.")
        case "time_added":
            time = _duration(event.data["seconds"])
            return Text("The arbiter gave {player} {time} more.", player=player, time=time)
        case "corrected":
            return Text("The arbiter has changed the result.")
        case "started":
            return Text("The game begins.")
        case "offered":
            return offer_text(event.data["kind"], player.seat)
        case "agreed":
            return Text("{player} agrees.", player=player)
        case "declined":
            return Text("{player} declined.", player=player)
        case "withdrew":
            return Text("{player} withdrew the offer.", player=player)
        case "lapsed":
            return Text("The offer from {player} has lapsed.", player=player)
        case "awaited_again":
            return Text("{player} has left, and must agree again.", player=player)
        case "took_back":
            return Text("{player} took back a move.", player=player)
        case "timed_out":
            return Text("Time ran out, so a move was made for {player}.", player=player)
        case "finished" if room.result:
            title, reason = outcome(room, room.result, names)
            return Text("{title}. {reason}.", title=title, reason=reason)
    return None
