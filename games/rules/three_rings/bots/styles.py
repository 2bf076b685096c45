"""What sets the levels apart."""

from typing import NamedTuple


class Style(NamedTuple):
    #: How far its idea of a deed's value strays from one look to the next.
    error: float
    #: How much of the rent to come it counts, beyond a deed's price.
    foresight: float
    #: How much it minds what a deed would be worth to a rival. At 1 it overpays.
    spite: float
    #: The chance that it builds, redeems or uses a voucher when it could gain by it.
    diligence: float
    #: The share of the dearest rent on the board that it keeps in cash.
    caution: float
    #: Rounds between its trade offers.
    patience: int
    #: Whether it picks the best square, counters offers, and mortgages in order to build.
    plans: bool


STYLES = {
    "easy": Style(0.8, foresight=0, spite=0, diligence=0.06, caution=0, patience=9, plans=False),
    "medium": Style(
        0.2, foresight=0.5, spite=0.3, diligence=0.6, caution=0.6, patience=5, plans=False
    ),
    "hard": Style(0, foresight=1, spite=0.3, diligence=1, caution=0.35, patience=3, plans=True),
}
