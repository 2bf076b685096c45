"""Draws, takebacks, rematches and saving the table: what needs every player's consent."""

from collections.abc import Sequence

import msgspec
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.models import Move
from games.referee import absences, clocks, history, playing, refusals, seating
from games.referee.actions import AcceptOffer, MakeOffer
from games.referee.progress import Offer, OfferKind
from games.referee.table import Change, Table, notice
from games.rules import Event, Result, patches
from games.rules.codec import read_state, to_data, write_json

MAX_OFFERS_PER_POSITION = 3
#: Each one replays the match's history, which it also lengthens.
MAX_TAKEBACKS = 100
_WHY_NOT = {
    "draw": _("The computer plays on to the end."),
    "takeback": _("There is no move of yours to take back."),
    "save": _("This game cannot be saved."),
    "resume": _("The game is not paused."),
}


def open_during_play(table: Table, seat: int) -> list[OfferKind]:
    if table.seats[seat].bot:
        return []
    game, progress = table.game, table.play.progress
    kinds: list[OfferKind] = []
    if len(table.people_seats) + len(progress.vacant) == len(table.seats):
        kinds.append("draw")
    if progress.paused:
        return [*kinds, "resume"]
    if game.allows_takebacks and progress.first_ply[seat] and progress.takebacks < MAX_TAKEBACKS:
        kinds.append("takeback")
    return [*kinds, "save"] if game.max_seats > 2 else kinds


def may_rematch(table: Table) -> bool:
    return table.match is not None and not any(table.seats[seat].is_empty for seat in table.players)


def _require_possible(table: Table, seat: int, kind: OfferKind) -> None:
    if kind == "rematch":
        if table.match is None or table.is_playing:
            raise Refusal("illegal", _("A rematch comes after the game."))
        if not may_rematch(table):
            raise refusals.player_gone()
    elif not table.is_playing:
        raise refusals.not_playing()
    elif table.seats[seat].bot:
        raise refusals.replaced_by_bot()
    elif kind not in open_during_play(table, seat):
        if kind != "draw" and not table.is_running:
            raise refusals.paused()
        if kind == "takeback" and table.play.progress.takebacks >= MAX_TAKEBACKS:
            raise Refusal("rate_limited", _("You have asked enough for now."))
        raise Refusal("illegal", _WHY_NOT[kind])


def may_take_back(table: Table, action: object) -> bool:
    """Whether judging the action could need the match's history."""
    if not table.is_playing:
        return False
    if isinstance(action, AcceptOffer):
        return any(offer.kind == "takeback" for offer in table.play.progress.offers)
    return isinstance(action, MakeOffer) and action.kind == "takeback"


def _recorded(table: Table, seat: int, now: int, event: Event) -> Change:
    return Change(playing.advanced(table, now), Move.Kind.OFFER, seat, events=(event,))


def make(
    table: Table, seat: int, kind: OfferKind, moves: Sequence[Move], now: int
) -> Change | None:
    _require_possible(table, seat, kind)
    progress = table.play.progress
    if pending := next((offer for offer in progress.offers if offer.kind == kind), None):
        if seat not in pending.awaiting:
            return None
        if kind == "takeback":
            raise Refusal("illegal", _("Answer the open request first."))
        return accept(table, seat, pending.id, moves, now)
    awaiting = tuple(other for other in table.people_seats if other != seat)
    if kind == "rematch" and table.outlives_a_player and not table.rated:
        awaiting = tuple(other for other in awaiting if not seating.is_gone(table, other, now))
    offer = Offer(table.seq + 1, kind, seat, awaiting)
    if not awaiting:
        return _carry_out(table, offer, seat, moves, now)
    if progress.offered.count(seat) >= MAX_OFFERS_PER_POSITION:
        raise Refusal("rate_limited", _("You have asked enough for now."))
    asked = table.with_progress(offers=(*progress.offers, offer), offered=(*progress.offered, seat))
    return _recorded(asked, seat, now, notice("offered", seat=seat, kind=kind))


def _find(table: Table, offer_id: int) -> Offer:
    for offer in table.match.progress.offers if table.match else ():
        if offer.id == offer_id:
            return offer
    raise Refusal("stale", _("That offer is no longer open."))


def accept(table: Table, seat: int, offer_id: int, moves: Sequence[Move], now: int) -> Change:
    offer = _find(table, offer_id)
    if seat not in offer.awaiting:
        raise Refusal("illegal", _("The others have yet to answer."))
    awaiting = tuple(other for other in offer.awaiting if other != seat)
    if not awaiting:
        return _carry_out(table, offer, seat, moves, now)
    offers = tuple(
        replace(offer, awaiting=awaiting) if other is offer else other
        for other in table.play.progress.offers
    )
    return _recorded(table.with_progress(offers=offers), seat, now, notice("agreed", seat=seat))


def decline(table: Table, seat: int, offer_id: int, now: int) -> Change:
    offer = _find(table, offer_id)
    if seat not in table.people_seats:
        raise refusals.replaced_by_bot()
    offers = tuple(other for other in table.play.progress.offers if other is not offer)
    event = notice("withdrew" if seat == offer.seat else "declined", seat=seat, kind=offer.kind)
    return _recorded(table.with_progress(offers=offers), seat, now, event)


def _carry_out(table: Table, offer: Offer, seat: int, moves: Sequence[Move], now: int) -> Change:
    match offer.kind:
        case "draw":
            return playing.end(table, Result((), "agreed"), now, seat)
        case "rematch":
            _require_possible(table, seat, "rematch")
            return playing.start(table, (table.play.first + 1) % len(table.seats), seat, now)
        case "save":
            return absences.save(table, seat, now)
        case "resume":
            return absences.resume(table, seat, now)
        case "takeback":
            return replace(_take_back(table, offer.seat, moves, now), seat=seat)


def _take_back(table: Table, asker: int, moves: Sequence[Move], now: int) -> Change:
    """Return to the position, and the clocks, from before the asker's last move."""
    game, play = table.game, table.play
    line = history.standing(move for move in moves if move.seq <= table.seq)
    last = max(move.ply for move in line if move.kind == Move.Kind.PLAY and move.seat == asker)
    target = line[last - 1]
    data = history.state_at(moves, target.seq)
    state = read_state(game, write_json(data))
    lefts = msgspec.json.decode(target.clocks)
    progress = replace(
        play.progress,
        fresh_from=(table.seq + 1,) * len(table.seats),
        first_ply=tuple(ply if ply <= target.ply else 0 for ply in play.progress.first_ply),
        timers=clocks.reset_to(play.progress.timers, lefts, game.to_act(state), now),
        ply=target.ply,
        takebacks=play.progress.takebacks + 1,
        offers=(),
        offered=(),
    )
    return Change(
        playing.advanced(table, now, match=replace(play, state=state, progress=progress)),
        Move.Kind.TAKEBACK,
        events=(notice("took_back", seat=asker),),
        patch=patches.diff(to_data(play.state), data),
    )
