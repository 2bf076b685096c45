"""The options and the state. Nothing in it is secret: piles have no order, and draws are random."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

SquareNumber = Annotated[int, Meta(ge=0, le=119)]
Company = Annotated[int, Meta(ge=0, le=5)]
Money = Annotated[int, Meta(ge=0, le=10_000_000)]
Party = int | Literal["bank", "pool"]
SpeedFace = Literal[1, 2, 3, "tycoon", "bus"]
Token = Literal["hat", "boat", "lantern", "teapot", "kite", "drum", "lotus", "star"]
Voucher = Literal[
    "bus", "last_bus", "station", "ahead_1", "ahead_2", "ahead_3", "back_1", "back_2", "back_3"
]
Perk = Literal["release", "waiver", "half_price", "free_building"]

#: Steps that wait for a player.
Question = Literal[
    "roll",
    "anywhere",
    "onward",
    "bus",
    "travel",
    "buy",
    "rent",
    "cab",
    "birthday",
    "share",
    "won_share",
    "lot",
    "storm",
    "own_storm",
    "bidding",
    "debt",
    "retire",
    "end",
]
#: Steps that play themselves.
Chore = Literal[
    "next_move",
    "walk",
    "land",
    "tycoon",
    "bus_face",
    "offer_cab",
    "charge",
    "sell_deed",
    "sell_share",
    "dividends",
]

#: A full game that has not ended by then goes to the richest.
LONGEST_GAME = 500
NOBODY = -1


class RingsOptions(Struct, frozen=True, forbid_unknown_fields=True):
    length: Literal["short", "full"] = "short"
    rounds: Annotated[int, Meta(ge=1, le=200)] = 20

    @property
    def last_round(self) -> int:
        return self.rounds if self.length == "short" else LONGEST_GAME


class Task(Struct, frozen=True):
    """One step of a turn. Each kind reads only the fields that it needs."""

    kind: Question | Chore
    seat: int = NOBODY
    square: int = 0
    amount: int = 0
    payee: Party = "bank"
    #: The reason for a payment, or the voucher in use.
    why: str = ""


class Player(Struct):
    token: Token
    square: int
    cash: int = 0
    #: Bankrupt, or a vacant seat.
    out: bool = False
    #: Failed rolls in jail, or None when free.
    jail: int | None = None
    backwards: bool = False
    vouchers: list[Voucher] = []
    cards: list[str] = []
    #: Each Lucky Three card as a number of three digits.
    lucky: list[int] = []
    #: A company for each share.
    shares: list[int] = []
    mortgaged_shares: list[int] = []
    last_offer_round: int = 0
    #: What the player has done during this turn that costs nothing, and so needs a limit.
    errands: int = 0
    proposals: int = 0


class Auction(Struct):
    #: None for a share of the winner's choice.
    deed: int | None
    #: Those who have not passed.
    bidders: list[int]
    bid: int = 0
    leader: int | None = None


class Bundle(Struct, frozen=True, forbid_unknown_fields=True):
    """One side of a trade."""

    cash: Money = 0
    deeds: Annotated[tuple[SquareNumber, ...], Meta(max_length=80)] = ()
    shares: Annotated[tuple[Company, ...], Meta(max_length=30)] = ()
    cards: Annotated[tuple[Annotated[str, Meta(max_length=40)], ...], Meta(max_length=10)] = ()
    lucky: Annotated[tuple[Annotated[int, Meta(ge=123, le=456)], ...], Meta(max_length=20)] = ()
    vouchers: Annotated[tuple[Voucher, ...], Meta(max_length=36)] = ()


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    to: Annotated[int, Meta(ge=0, le=7)]
    give: Bundle = Bundle()
    take: Bundle = Bundle()


class Offer(Struct, frozen=True):
    id: int
    seat: int
    terms: Terms
    #: Which of its deeds were mortgaged when it was made.
    mortgaged: tuple[int, ...]
    counter: bool


class Piles(Struct):
    fortune: list[str] = []
    neighbours: list[str] = []
    vouchers: list[Voucher] = []
    lucky: list[int] = []


class State(Struct):
    """Changed only through `Play`, which works on a copy."""

    options: RingsOptions
    order: list[int]
    #: By seat.
    players: list[Player]
    #: By square. A level is 1-4 houses, 5 a hotel, 6 a skyscraper, or 1 a depot or a cab stand.
    owners: list[int | None]
    levels: list[int]
    #: The bank's buildings by kind, and its shares by company.
    supply: dict[str, int]
    unsold_shares: list[int]
    turn: int
    round: int = 1
    mortgaged: list[int] = []
    pool: int = 0
    #: What is left of the turn, the next step first. Between actions that step is a question.
    agenda: list[Task] = []
    #: Numbers the questions, each of which gets one timer. An errand leaves it alone.
    question_number: int = 0
    dice: list[int] = []
    speed: SpeedFace | None = None
    #: The sum of this turn's latest roll, or 0 before it.
    roll_total: int = 0
    doubles: int = 0
    voucher_used: bool = False
    auction: Auction | None = None
    offers: list[Offer] = []
    offers_made: int = 0
    #: By seat, an offer that is being put together from a menu.
    drafts: dict[int, Terms] = {}
    piles: Piles = field(default_factory=Piles)
    winners: list[int] = []

    @property
    def solvent(self) -> list[int]:
        return [seat for seat in self.order if not self.players[seat].out]

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.solvent if other != seat]
