"""Draws, takebacks, rematches and saving: what needs every player's consent."""

from collections.abc import Sequence

from msgspec.structs import replace

from accounts.refusals import Refusal
from games.referee.judging import absences, playing, refusals, seating
from games.referee.judging.actions import AcceptOffer, MakeOffer
from games.referee.judging.history import RecordedChange
from games.referee.judging.offers import offer_limits, rematches, takebacks
from games.referee.judging.offers.offer_limits import STARTING_PLAY
from games.referee.judging.progress import Offer, OfferKind, Progress
from games.referee.judging.snapshot import Change, RoomSnapshot, notice
from games.rules import Event, Result, Text

_WHY_NOT = {
    "draw": Text("The computer plays on to the end."),
    "takeback": Text("There is no move of yours to take back."),
    "save": Text("This game cannot be saved."),
    "resume": Text("The game is not paused."),
}
_FORBIDDEN = {
    "draw": Text("Draws cannot be agreed in this game."),
    "takeback": Text("Moves cannot be taken back in this game."),
    "save": _WHY_NOT["save"],
    "rematch": Text("This game has no rematch."),
}


def open_during_play(room: RoomSnapshot, seat: int) -> list[OfferKind]:
    voters, progress = room.voters, room.progress
    if seat not in voters or progress.paused == "arbiter":
        return []
    kinds: list[OfferKind] = []
    if len(voters) + len(room.out) + len(progress.vacant) == len(room.seats):
        kinds.append("draw")
    if progress.paused:
        kinds.append("resume")
    else:
        if takebacks.has_one(room, seat):
            kinds.append("takeback")
        if room.game.max_seats > 2:
            kinds.append("save")
    return [kind for kind in kinds if room.policy.allows(kind)]


def open_afterwards(room: RoomSnapshot, seat: int, now: int) -> list[OfferKind]:
    possible = room.policy.rematch and not rematches.obstacle(room, seat, now)
    kinds: list[OfferKind] = ["rematch"] if possible else []
    return [*kinds, "takeback"] if takebacks.may_reopen(room, seat) else kinds


def _require_voter(room: RoomSnapshot, seat: int) -> None:
    if room.seats[seat].bot:
        raise refusals.replaced_by_bot()
    if seat in room.out:
        raise refusals.out_of_the_game()


def _require_possible(room: RoomSnapshot, seat: int, kind: OfferKind, now: int) -> None:
    if not room.policy.allows(kind):
        raise Refusal("illegal", _FORBIDDEN[kind])
    if kind == "rematch":
        if refusal := rematches.obstacle(room, seat, now):
            raise refusal
        return
    if kind == "takeback" and takebacks.may_reopen(room, seat):
        return
    if not room.is_playing:
        raise refusals.not_playing()
    _require_voter(room, seat)
    if kind not in open_during_play(room, seat):
        if room.progress.paused == "arbiter" or (kind != "draw" and not room.is_running):
            raise refusals.paused(room.progress.paused)
        if kind == "takeback" and room.progress.takebacks >= takebacks.MAX_TAKEBACKS:
            raise Refusal("rate_limited", Text("You have asked enough for now."))
        raise Refusal("illegal", _WHY_NOT[kind])


def _open(room: RoomSnapshot) -> tuple[Offer, ...]:
    return room.match.progress.offers if room.match else ()


def may_take_back(room: RoomSnapshot, action: object) -> bool:
    """Whether judging the action could need the match's history."""
    if isinstance(action, AcceptOffer):
        return any(offer.kind == "takeback" for offer in _open(room))
    return action == MakeOffer("takeback") and room.match is not None


def _with(room: RoomSnapshot, progress: Progress) -> RoomSnapshot:
    return replace(room, match=replace(room.current_match, progress=progress))


def _updated(room: RoomSnapshot, offer: Offer) -> RoomSnapshot:
    return room.with_progress(offers=tuple(offer if o.id == offer.id else o for o in _open(room)))


def _closed(room: RoomSnapshot, offer: Offer) -> RoomSnapshot:
    return room.with_progress(offers=tuple(o for o in _open(room) if o.id != offer.id))


def _recorded(room: RoomSnapshot, seat: int, now: int, event: Event) -> Change:
    return Change(playing.advanced(room, now), "offer", seat, events=(event,))


def _is_agreed(room: RoomSnapshot, offer: Offer, now: int) -> bool:
    needed = set(offer.awaiting) & set(room.voters)
    if offer.kind == "rematch":
        needed -= set(rematches.not_waited_for(room, needed, now))
    return not needed


def make(
    room: RoomSnapshot, seat: int, kind: OfferKind, moves: Sequence[RecordedChange], now: int
) -> Change | None:
    _require_possible(room, seat, kind, now)
    progress = room.progress
    if pending := next((offer for offer in progress.offers if offer.kind == kind), None):
        if seat not in pending.awaiting:
            return None
        if kind == "takeback":
            raise Refusal("illegal", Text("Answer the open request first."))
        return accept(room, seat, pending.id, moves, now)
    awaiting = tuple(other for other in room.voters if other != seat)
    offer = Offer(room.seq + 1, kind, seat, awaiting, {seat: now})
    if _is_agreed(room, offer, now):
        return _carry_out(room, offer, seat, moves, now)
    asked = replace(offer_limits.spend(progress, offer, now), offers=(*progress.offers, offer))
    return _recorded(_with(room, asked), seat, now, notice("offered", seat=seat, kind=kind))


def _find(room: RoomSnapshot, offer_id: int) -> Offer:
    for offer in _open(room):
        if offer.id == offer_id:
            return offer
    raise Refusal("stale", Text("That offer is no longer open."))


def accept(
    room: RoomSnapshot, seat: int, offer_id: int, moves: Sequence[RecordedChange], now: int
) -> Change:
    offer = _find(room, offer_id)
    _require_voter(room, seat)
    if seat not in offer.awaiting:
        raise Refusal("illegal", Text("The others have yet to answer."))
    if offer.kind == "rematch":
        _require_possible(room, seat, "rematch", now)
    awaiting = tuple(other for other in offer.awaiting if other != seat)
    offer = replace(offer, awaiting=awaiting, agreed_at=offer.agreed_at | {seat: now})
    if _is_agreed(room, offer, now):
        return _carry_out(room, offer, seat, moves, now)
    return _recorded(_updated(room, offer), seat, now, notice("agreed", seat=seat))


def decline(room: RoomSnapshot, seat: int, offer_id: int, now: int) -> Change:
    offer = _find(room, offer_id)
    _require_voter(room, seat)
    room = _closed(room, offer)
    if seat == offer.seat:
        return _recorded(room, seat, now, notice("withdrew", seat=seat, kind=offer.kind))
    room = _with(room, offer_limits.refused(room.progress, offer, now))
    return _recorded(room, seat, now, notice("declined", seat=seat, kind=offer.kind))


def _left_since_agreeing(room: RoomSnapshot, offer: Offer) -> list[int]:
    """An earlier departure says nothing: a return is recorded a moment after it happens."""
    agreed = [seat for seat in room.voters if seat not in offer.awaiting]
    return [
        seat
        for seat in agreed
        if (left_at := room.left_at(seat)) is not None and left_at >= offer.agreed_at.get(seat, 0)
    ]


def _is_outdated(room: RoomSnapshot, offer: Offer, now: int) -> bool:
    """In correspondence nobody stays for an answer, so only time ends an offer to start play."""
    made_at = offer.agreed_at.get(offer.seat, now)
    is_old = made_at + seating.INVITATION_MS <= now
    return is_old and room.is_correspondence and offer.kind in STARTING_PLAY


def lapse(room: RoomSnapshot, now: int) -> Change | None:
    """Ends an offer, or takes back an agreement, for which its player is not there any more."""
    for offer in _open(room):
        must_stay = offer.kind in STARTING_PLAY and not room.is_correspondence
        left = _left_since_agreeing(room, offer) if must_stay else []
        impossible = offer.kind == "rematch" and rematches.obstacle(room, offer.seat, now)
        abandoned = offer.seat in left or offer.seat not in room.voters
        if impossible or abandoned or _is_outdated(room, offer, now):
            event = notice("lapsed", seat=offer.seat, kind=offer.kind)
            return _recorded(_closed(room, offer), offer.seat, now, event)
        if left:
            again = replace(offer, awaiting=tuple(sorted({*offer.awaiting, *left})))
            event = notice("awaited_again", seat=left[0], kind=offer.kind)
            return _recorded(_updated(room, again), left[0], now, event)
    return None


def unopposed(room: RoomSnapshot, now: int) -> Offer | None:
    """An offer that awaits only people who have gone or are out. A takeback never waits so long."""
    waiting = (offer for offer in _open(room) if offer.kind != "takeback")
    return next((offer for offer in waiting if _is_agreed(room, offer, now)), None)


def due(room: RoomSnapshot, now: int) -> Change | None:
    if change := lapse(room, now):
        return change
    offer = unopposed(room, now)
    return _carry_out(room, offer, offer.seat, (), now) if offer else None


def _carry_out(
    room: RoomSnapshot, offer: Offer, seat: int, moves: Sequence[RecordedChange], now: int
) -> Change:
    room = _closed(_with(room, offer_limits.cleared(room.progress, offer)), offer)
    match offer.kind:
        case "draw":
            return playing.end(room, Result((), "agreed"), now, seat)
        case "rematch":
            return rematches.start(room, offer.awaiting, seat, now)
        case "save":
            return absences.save(room, seat, now)
        case "resume":
            return absences.resume(room, seat, now)
        case "takeback":
            return replace(takebacks.take_back(room, offer.seat, moves, now), seat=seat)
