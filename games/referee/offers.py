"""Draws, takebacks, rematches and saving the table: what needs every player's consent."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.refusals import Refusal
from games.models import Move
from games.referee import absences, offer_limits, playing, refusals, rematches, takebacks
from games.referee.actions import AcceptOffer, MakeOffer
from games.referee.offer_limits import STARTING_PLAY
from games.referee.progress import Offer, OfferKind, Progress
from games.referee.table import Change, Table, notice
from games.rules import Event, Result

_WHY_NOT = {
    "draw": _("The computer plays on to the end."),
    "takeback": _("There is no move of yours to take back."),
    "save": _("This game cannot be saved."),
    "resume": _("The game is not paused."),
}


def open_during_play(table: Table, seat: int) -> list[OfferKind]:
    voters, progress = table.voters, table.play.progress
    if seat not in voters:
        return []
    kinds: list[OfferKind] = []
    if len(voters) + len(table.out) + len(progress.vacant) == len(table.seats):
        kinds.append("draw")
    if progress.paused:
        return [*kinds, "resume"]
    if takebacks.has_one(table, seat):
        kinds.append("takeback")
    return [*kinds, "save"] if table.game.max_seats > 2 else kinds


def open_afterwards(table: Table, seat: int, now: int) -> list[OfferKind]:
    kinds: list[OfferKind] = [] if rematches.obstacle(table, seat, now) else ["rematch"]
    return [*kinds, "takeback"] if takebacks.may_reopen(table, seat) else kinds


def _require_voter(table: Table, seat: int) -> None:
    if table.seats[seat].bot:
        raise refusals.replaced_by_bot()
    if seat in table.out:
        raise refusals.out_of_the_game()


def _require_possible(table: Table, seat: int, kind: OfferKind, now: int) -> None:
    if kind == "rematch":
        if refusal := rematches.obstacle(table, seat, now):
            raise refusal
        return
    if kind == "takeback" and takebacks.may_reopen(table, seat):
        return
    if not table.is_playing:
        raise refusals.not_playing()
    _require_voter(table, seat)
    if kind not in open_during_play(table, seat):
        if kind != "draw" and not table.is_running:
            raise refusals.paused()
        if kind == "takeback" and table.play.progress.takebacks >= takebacks.MAX_TAKEBACKS:
            raise Refusal("rate_limited", _("You have asked enough for now."))
        raise Refusal("illegal", _WHY_NOT[kind])


def _open(table: Table) -> tuple[Offer, ...]:
    return table.match.progress.offers if table.match else ()


def may_take_back(table: Table, action: object) -> bool:
    """Whether judging the action could need the match's history."""
    if isinstance(action, AcceptOffer):
        return any(offer.kind == "takeback" for offer in _open(table))
    return action == MakeOffer("takeback") and table.match is not None


def _with(table: Table, progress: Progress) -> Table:
    return replace(table, match=replace(table.play, progress=progress))


def _updated(table: Table, offer: Offer) -> Table:
    return table.with_progress(offers=tuple(offer if o.id == offer.id else o for o in _open(table)))


def _closed(table: Table, offer: Offer) -> Table:
    return table.with_progress(offers=tuple(o for o in _open(table) if o.id != offer.id))


def _recorded(table: Table, seat: int, now: int, event: Event) -> Change:
    return Change(playing.advanced(table, now), Move.Kind.OFFER, seat, events=(event,))


def _is_agreed(table: Table, offer: Offer, now: int) -> bool:
    needed = set(offer.awaiting) & set(table.voters)
    if offer.kind == "rematch":
        needed -= set(rematches.not_waited_for(table, needed, now))
    return not needed


def make(
    table: Table, seat: int, kind: OfferKind, moves: Sequence[Move], now: int
) -> Change | None:
    _require_possible(table, seat, kind, now)
    progress = table.play.progress
    if pending := next((offer for offer in progress.offers if offer.kind == kind), None):
        if seat not in pending.awaiting:
            return None
        if kind == "takeback":
            raise Refusal("illegal", _("Answer the open request first."))
        return accept(table, seat, pending.id, moves, now)
    awaiting = tuple(other for other in table.voters if other != seat)
    offer = Offer(table.seq + 1, kind, seat, awaiting, {seat: now})
    if _is_agreed(table, offer, now):
        return _carry_out(table, offer, seat, moves, now)
    asked = replace(offer_limits.spend(progress, offer, now), offers=(*progress.offers, offer))
    return _recorded(_with(table, asked), seat, now, notice("offered", seat=seat, kind=kind))


def _find(table: Table, offer_id: int) -> Offer:
    for offer in _open(table):
        if offer.id == offer_id:
            return offer
    raise Refusal("stale", _("That offer is no longer open."))


def accept(table: Table, seat: int, offer_id: int, moves: Sequence[Move], now: int) -> Change:
    offer = _find(table, offer_id)
    _require_voter(table, seat)
    if seat not in offer.awaiting:
        raise Refusal("illegal", _("The others have yet to answer."))
    if offer.kind == "rematch":
        _require_possible(table, seat, "rematch", now)
    awaiting = tuple(other for other in offer.awaiting if other != seat)
    offer = replace(offer, awaiting=awaiting, agreed_at=offer.agreed_at | {seat: now})
    if _is_agreed(table, offer, now):
        return _carry_out(table, offer, seat, moves, now)
    return _recorded(_updated(table, offer), seat, now, notice("agreed", seat=seat))


def decline(table: Table, seat: int, offer_id: int, now: int) -> Change:
    offer = _find(table, offer_id)
    _require_voter(table, seat)
    table = _closed(table, offer)
    if seat == offer.seat:
        return _recorded(table, seat, now, notice("withdrew", seat=seat, kind=offer.kind))
    table = _with(table, offer_limits.refused(table.play.progress, offer, now))
    return _recorded(table, seat, now, notice("declined", seat=seat, kind=offer.kind))


def _left_since_agreeing(table: Table, offer: Offer) -> list[int]:
    """An earlier departure says nothing: a return is recorded a moment after it happens."""
    agreed = [seat for seat in table.voters if seat not in offer.awaiting]
    return [
        seat
        for seat in agreed
        if (left_at := table.left_at(seat)) is not None and left_at >= offer.agreed_at.get(seat, 0)
    ]


def lapse(table: Table, now: int) -> Change | None:
    """Ends an offer, or takes back an agreement, for which its player is not there any more."""
    for offer in _open(table):
        left = _left_since_agreeing(table, offer) if offer.kind in STARTING_PLAY else []
        impossible = offer.kind == "rematch" and rematches.obstacle(table, offer.seat, now)
        if impossible or offer.seat in left or offer.seat not in table.voters:
            event = notice("lapsed", seat=offer.seat, kind=offer.kind)
            return _recorded(_closed(table, offer), offer.seat, now, event)
        if left:
            again = replace(offer, awaiting=tuple(sorted({*offer.awaiting, *left})))
            event = notice("awaited_again", seat=left[0], kind=offer.kind)
            return _recorded(_updated(table, again), left[0], now, event)
    return None


def unopposed(table: Table, now: int) -> Offer | None:
    """An offer that awaits only people who have gone or are out. A takeback never waits so long."""
    waiting = (offer for offer in _open(table) if offer.kind != "takeback")
    return next((offer for offer in waiting if _is_agreed(table, offer, now)), None)


def due(table: Table, now: int) -> Change | None:
    if change := lapse(table, now):
        return change
    offer = unopposed(table, now)
    return _carry_out(table, offer, offer.seat, (), now) if offer else None


def _carry_out(table: Table, offer: Offer, seat: int, moves: Sequence[Move], now: int) -> Change:
    table = _closed(_with(table, offer_limits.cleared(table.play.progress, offer)), offer)
    match offer.kind:
        case "draw":
            return playing.end(table, Result((), "agreed"), now, seat)
        case "rematch":
            return rematches.start(table, offer.awaiting, seat, now)
        case "save":
            return absences.save(table, seat, now)
        case "resume":
            return absences.resume(table, seat, now)
        case "takeback":
            return replace(takebacks.take_back(table, offer.seat, moves, now), seat=seat)
