"""What can be asked about a table, in words."""

from collections.abc import Sequence

from games.presenting import sentences
from games.presenting.reader import Reader
from games.referee import clocks, reconnecting, seating
from games.referee.site_time import clock
from games.referee.table import Table
from games.rules import SeatName, Text
from lobby.gateways.playpalace.outgoing import Words
from lobby.gateways.playpalace.sight import Sight


def terms(table: Table, reader: Reader) -> str:
    game = table.game
    parts = [game.title(table.options), *game.details(table.options)]
    parts += [sentences.clock_name(table.clock), *[Text("rated")] * table.rated]
    return ", ".join(map(reader.say, parts))


def players(table: Table, reader: Reader) -> str:
    names = (reader.names[seat] for seat, held in enumerate(table.seats) if not held.is_empty)
    return ", ".join(names)


def status(sight: Sight, reader: Reader) -> Text:
    table = sight.table
    if table.result:
        title, reason = sentences.outcome(table, table.result, reader.names)
        return Text("{title}. {reason}.", title=title, reason=reason)
    if table.match is None:
        if away := ", ".join(reader.names[seat] for seat in seating.awaited(table, sight.seat)):
            return Text("The game waits for {players} to come back.", players=away)
        taken = sum(not held.is_empty for held in table.seats)
        return Text("Waiting for players: {taken} of {seats}.", taken=taken, seats=len(table.seats))
    if not table.is_running:
        return Text("The game is paused.")
    if not table.game.takes_turns or not table.to_act:
        return Text("The game goes on.")
    if sight.is_due:
        return Text("Your turn")
    return Text("Waiting for {names}.", names=", ".join(reader.names[s] for s in table.to_act))


def times(table: Table) -> Sequence[Words]:
    waiting = reconnecting.with_clocks_waiting(table, clock.last_outage)
    timers, now = waiting.play.progress.timers, clock.peek()
    told = []
    for seat in table.players if timers else ():
        minutes, seconds = divmod(max(0, clocks.remaining(timers[seat], now)) // 1000, 60)
        told.append(
            Text(
                "{player}: {minutes} min {seconds} s.",
                player=SeatName(seat),
                minutes=minutes,
                seconds=seconds,
            )
        )
    return told or [Text("no clock")]


def seat_name(table: Table, seat: int, reader: Reader) -> Text:
    held, person = table.seats[seat], table.person_at(seat)
    notes: list[Text | None] = [
        Text("empty") if held.is_empty else Text("{name}", name=SeatName(seat)),
        table.game.role(table.options, seat),
        Text("host") if seat == table.host else None,
        Text("away") if person and person.left_at is not None else None,
        Text("games won: {score}", score=f"{held.score:g}") if held.score else None,
    ]
    about = ", ".join(reader.say(note) for note in notes if note)
    return Text("Seat {number}: {about}.", number=seat + 1, about=about)


def company(table: Table, reader: Reader) -> Sequence[Words]:
    seats = [seat_name(table, seat, reader) for seat in range(len(table.seats))]
    return [*seats, Text("Watching: {count}.", count=table.company.watching)]
