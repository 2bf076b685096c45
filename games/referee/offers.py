"""Draws, takebacks, rematches and saving the table: what needs every player's consent."""

from collections.abc import Sequence

import msgspec
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from accounts.refusals import Code, Refusal
from games.models import Move
from games.referee import absences, clocks, history, playing, seating
from games.referee.actions import AcceptOffer, MakeOffer
from games.referee.table import Change, Offer, OfferKind, Table, notice
from games.rules import Result, patches
from games.rules.codec import read_state, to_data, write_json

MAX_OFFERS_PER_POSITION = 3
#: Each one replays the match's history, which it also lengthens.
MAX_TAKEBACKS = 100


def obstacle(table: Table, seat: int, kind: OfferKind) -> tuple[Code, str] | None:
    """Why the seat cannot make this offer now. Asked for every frame, so it translates nothing."""
    if kind == "rematch":
        if table.match is None or table.is_playing:
            return "illegal", gettext_noop("A rematch comes after the game.")
        if any(table.seats[player].is_empty for player in table.players):
            return "illegal", gettext_noop("A player has left for good.")
    elif not table.is_playing:
        return "not_playing", gettext_noop("No game is being played here now.")
    elif seat not in table.people_seats:
        return "illegal", gettext_noop("A bot is playing for you. Take your seat back first.")
    elif kind == "resume" and table.is_running:
        return "illegal", gettext_noop("The game is not paused.")
    elif kind in ("save", "takeback") and not table.is_running:
        return "not_playing", gettext_noop("The game is paused.")
    elif kind == "save" and table.game.max_seats <= 2:
        return "illegal", gettext_noop("This game cannot be saved.")
    elif kind == "draw" and len(table.people_seats) < len(table.players):
        return "illegal", gettext_noop("The computer plays on to the end.")
    elif kind == "takeback" and not (
        table.game.allows_takebacks and table.play.progress.first_ply[seat]
    ):
        return "illegal", gettext_noop("There is no move of yours to take back.")
    elif kind == "takeback" and table.play.progress.takebacks >= MAX_TAKEBACKS:
        return "rate_limited", gettext_noop("You have asked enough for now.")
    return None


def _require_possible(table: Table, seat: int, kind: OfferKind) -> None:
    if why := obstacle(table, seat, kind):
        raise Refusal(why[0], _(why[1]))


def may_take_back(table: Table, action: object) -> bool:
    """Whether judging the action could need the match's history."""
    if not table.is_playing:
        return False
    if isinstance(action, AcceptOffer):
        return any(offer.kind == "takeback" for offer in table.play.progress.offers)
    return isinstance(action, MakeOffer) and action.kind == "takeback"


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
    after = playing.with_progress(
        table, now, offers=(*progress.offers, offer), offered=(*progress.offered, seat)
    )
    return Change(after, Move.Kind.OFFER, seat, events=(notice("offered", seat=seat, kind=kind),))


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
    after = playing.with_progress(table, now, offers=offers)
    return Change(after, Move.Kind.OFFER, seat, events=(notice("agreed", seat=seat),))


def decline(table: Table, seat: int, offer_id: int, now: int) -> Change:
    offer = _find(table, offer_id)
    if seat not in table.people_seats:
        raise Refusal("illegal", _("A bot is playing for you. Take your seat back first."))
    offers = tuple(other for other in table.play.progress.offers if other is not offer)
    event = notice("withdrew" if seat == offer.seat else "declined", seat=seat, kind=offer.kind)
    after = playing.with_progress(table, now, offers=offers)
    return Change(after, Move.Kind.OFFER, seat, events=(event,))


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
