"""Drawing from the decks, and the cards that players keep."""

from games.rules.three_rings.model import Perk, State
from games.rules.three_rings.play import Play
from games.rules.three_rings.world.decks import CARDS, DECKS, Deck


def draw(play: Play, seat: int, deck: Deck) -> str:
    """An empty pile is made anew from every card of its deck that nobody keeps."""
    state = play.state
    pile = state.piles.fortune if deck == "fortune" else state.piles.neighbours
    if not pile:
        kept = {card for player in state.players for card in player.cards}
        pile += (card for card in DECKS[deck] if card not in kept)
    card = play.draw(pile)
    play.tell("card", seat=seat, deck=deck, card=card)
    return card


def held(state: State, seat: int, perk: Perk) -> list[str]:
    return [card for card in state.players[seat].cards if CARDS[card].effect == perk]


def use(play: Play, seat: int, perk: Perk) -> None:
    play.state.players[seat].cards.remove(held(play.state, seat, perk)[0])
    play.tell("card_used", seat=seat, perk=perk)
