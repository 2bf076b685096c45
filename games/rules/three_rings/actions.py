"""What a player can send."""

from typing import Literal, get_args

from msgspec import Struct

from games.rules.three_rings.model import Company, Money, Perk, SquareNumber, Terms, Token, Voucher


class _Action(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Roll(_Action, frozen=True, tag="roll"):
    pass


class EndTurn(_Action, frozen=True, tag="end_turn"):
    pass


class Buy(_Action, frozen=True, tag="buy"):
    pass


class Decline(_Action, frozen=True, tag="decline"):
    pass


class Pay(_Action, frozen=True, tag="pay"):
    pass


class RaiseCash(_Action, frozen=True, tag="raise_cash"):
    pass


class GoBankrupt(_Action, frozen=True, tag="go_bankrupt"):
    pass


class Pick(_Action, frozen=True, tag="pick"):
    square: SquareNumber


class Choose(_Action, frozen=True, tag="choose"):
    option: Literal["voucher", "onward", "cash"]


class UseCard(_Action, frozen=True, tag="use_card"):
    perk: Perk


class UseVoucher(_Action, frozen=True, tag="use_voucher"):
    voucher: Voucher


class BuyShare(_Action, frozen=True, tag="buy_share"):
    company: Company


class Bid(_Action, frozen=True, tag="bid"):
    amount: Money


class Pass(_Action, frozen=True, tag="pass"):
    pass


class Manage(_Action, frozen=True, tag="manage"):
    work: Literal["build", "sell", "mortgage", "redeem"]
    square: SquareNumber


class ManageShare(_Action, frozen=True, tag="manage_share"):
    work: Literal["mortgage", "redeem"]
    company: Company


class Propose(_Action, frozen=True, tag="propose"):
    terms: Terms


class Draft(_Action, frozen=True, tag="draft"):
    """Keeps terms that are not yet offered, or with None discards them."""

    terms: Terms | None


class AcceptTrade(_Action, frozen=True, tag="accept_trade"):
    offer: int


class DeclineTrade(_Action, frozen=True, tag="decline_trade"):
    offer: int


class PickToken(_Action, frozen=True, tag="pick_token"):
    token: Token


Answer = (Roll | EndTurn | Buy | Decline | Pay | RaiseCash | GoBankrupt) | (
    Pick | Choose | UseCard | UseVoucher | BuyShare
)
Trading = Propose | Draft | AcceptTrade | DeclineTrade
Action = Answer | Bid | Pass | Manage | ManageShare | Trading | PickToken
ACTION_TYPES = get_args(Action)
