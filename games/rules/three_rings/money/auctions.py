"""Open auctions, in which everyone bids at once until all but the leader have passed."""

from games.rules import Illegal, Text
from games.rules.three_rings.actions import Bid, Pass
from games.rules.three_rings.model import Auction, State, Task
from games.rules.three_rings.play import Play, refuse, short_of

RAISES = (10, 1, 50, 100)


def begin(play: Play, task: Task) -> None:
    deed = task.square if task.kind == "sell_deed" else None
    play.state.auction = Auction(deed, play.state.solvent)
    play.state.question_number += 1
    play.first(Task("bidding"))
    play.tell("auction", square=deed)


def waiting(auction: Auction) -> list[int]:
    return [seat for seat in auction.bidders if seat != auction.leader]


def suggestions(state: State, seat: int) -> list[tuple[int, Bid]]:
    """Each usual raise that the seat can afford, with its bid."""
    assert state.auction
    bids = ((more, Bid(state.auction.bid + more)) for more in RAISES)
    return [(more, bid) for more, bid in bids if bid.amount <= state.players[seat].cash]


def take_part(play: Play, seat: int, action: Bid | Pass) -> None:
    auction = play.state.auction
    if auction is None:
        raise Illegal(Text("There is no auction now."))
    if seat == auction.leader:
        raise Illegal(Text("Yours is the highest bid."))
    if seat not in auction.bidders:
        raise Illegal(Text("You have left this auction."))
    if isinstance(action, Pass):
        auction.bidders.remove(seat)
        play.tell("passed", seat=seat)
    else:
        if action.amount <= auction.bid:
            raise Illegal(Text("Bid more than {amount}.", amount=auction.bid))
        refuse(short_of(play.state, seat, action.amount))
        auction.bid, auction.leader = action.amount, seat
        play.tell("bid", seat=seat, amount=action.amount)
    if not waiting(auction):
        _close(play, auction)


def _close(play: Play, auction: Auction) -> None:
    state, winner = play.state, auction.leader
    state.auction = None
    state.question_number += 1
    del state.agenda[0]
    if winner is None:
        play.tell("unsold")
    elif auction.deed is None:
        play.transfer(winner, "bank", auction.bid, "share_auction")
        play.first(Task("won_share", winner))
    else:
        state.owners[auction.deed] = winner
        play.transfer(winner, "bank", auction.bid, "deed", square=auction.deed)
