"""Lucky Three: cards of three numbers, which pay when the dice match them."""

from itertools import combinations

from games.rules.three_rings.play import Play

PILE = tuple(int("".join(digits)) for digits in combinations("123456", 3))
PRIZES = (0, 50, 200, 1000)
ROLLERS_JACKPOT = 1500


def draw(play: Play, seat: int) -> None:
    if pile := play.state.piles.lucky:
        card = play.draw(pile)
        play.state.players[seat].lucky.append(card)
        play.tell("lucky_drawn", seat=seat, card=card)


def prize(card: int, dice: list[int], is_roller: bool) -> int:
    matches = sum(int(digit) in dice for digit in str(card))
    return ROLLERS_JACKPOT if matches == 3 and is_roller else PRIZES[matches]


def hold_draw(play: Play, roller: int) -> None:
    draw(play, roller)
    dice = play.throw(roller, 3)
    for seat in play.state.solvent:
        if won := sum(prize(card, dice, seat == roller) for card in play.state.players[seat].lucky):
            play.transfer("bank", seat, won, "lucky")
