"""What can be asked about a table, in words."""

from collections.abc import Sequence

from games.presenting import sentences
from games.presenting.translator import Translator
from games.referee.judging import seating
from games.referee.judging.snapshot import RoomSnapshot
from games.referee.judging.timing import clocks, reconnecting
from games.rules import SeatName, Text
from games.runtime.site_time import clock
from lobby.gateways.playpalace.at_table.table_view import TableView
from lobby.gateways.playpalace.outgoing import Words


def terms(table: RoomSnapshot, translator: Translator) -> str:
    game = table.game
    parts = [game.title(table.options), *game.details(table.options)]
    parts += [sentences.clock_name(table.clock), *[Text("rated")] * table.rated]
    return ", ".join(map(translator.say, parts))


def players(table: RoomSnapshot, translator: Translator) -> str:
    names = (translator.names[seat] for seat, held in enumerate(table.seats) if not held.is_empty)
    return ", ".join(names)


def status(table_view: TableView, translator: Translator) -> Text:
    table = table_view.table
    if table.result:
        title, reason = sentences.outcome(table, table.result, translator.names)
        return Text("{title}. {reason}.", title=title, reason=reason)
    if table.match is None:
        if away := ", ".join(
            translator.names[seat] for seat in seating.awaited(table, table_view.seat)
        ):
            return Text("The game waits for {players} to come back.", players=away)
        taken = sum(not held.is_empty for held in table.seats)
        return Text("Waiting for players: {taken} of {seats}.", taken=taken, seats=len(table.seats))
    if not table.is_running:
        return Text("The game is paused.")
    if not table.game.takes_turns or not table.to_act:
        return Text("The game goes on.")
    if table_view.is_due:
        return Text("Your turn")
    return Text("Waiting for {names}.", names=", ".join(translator.names[s] for s in table.to_act))


def times(table: RoomSnapshot) -> Sequence[Words]:
    waiting = reconnecting.with_clocks_waiting(table, clock.last_outage)
    timers, now = waiting.progress.timers, clock.peek()
    told = []
    for seat in table.players if timers else ():
        minutes, seconds = divmod(max(0, clocks.remaining(timers[seat], now)) // 1000, 60)
        if minutes >= 24 * 60:
            days, hours = divmod(minutes // 60, 24)
            told.append(
                Text("{player}: {days} d {hours} h.", player=SeatName(seat), days=days, hours=hours)
            )
            continue
        told.append(
            Text(
                "{player}: {minutes} min {seconds} s.",
                player=SeatName(seat),
                minutes=minutes,
                seconds=seconds,
            )
        )
    return told or [Text("no clock")]


def seat_name(table: RoomSnapshot, seat: int, translator: Translator) -> Text:
    held, person = table.seats[seat], table.person_at(seat)
    notes: list[Text | None] = [
        Text("empty") if held.is_empty else Text("{name}", name=SeatName(seat)),
        table.game.role(table.options, seat),
        Text("host") if seat == table.host else None,
        Text("away") if person and person.left_at is not None else None,
        Text("games won: {score}", score=f"{held.score:g}") if held.score else None,
    ]
    about = ", ".join(translator.say(note) for note in notes if note)
    return Text("Seat {number}: {about}.", number=seat + 1, about=about)


def people_present(table: RoomSnapshot, translator: Translator) -> Sequence[Words]:
    seats = [seat_name(table, seat, translator) for seat in range(len(table.seats))]
    return [*seats, Text("Watching: {count}.", count=table.attendance.watching)]
