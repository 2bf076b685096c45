"""Reads a review's cards in English, as a player would, and holds them against the graph.

It shares no code or number with the reviews: the thresholds are those of the manual.
"""

import math
import re

LOST, WINNING, MISTAKE = 0.25, 0.8, 0.25
SIDES = ("Black", "White")
_POINT = r"[a-z]\d+"
_SLACK = 1e-9


def _shown(chance):
    """As the page rounds it."""
    return math.floor(100 * chance + 0.5)


class _Card:
    def __init__(self, lesson, graph):
        self.title, self.text = lesson.title.render(), lesson.text.render()
        self.move, self.line = lesson.move, lesson.line
        self.side = SIDES.index(re.search("Black|White", self.title)[0])
        self.chances = [1 - chance if self.side else chance for chance in graph]
        #: Its side's chance before its move, and in every position from that move to the end.
        self.before, self.after = self.chances[self.move - 1], self.chances[self.move :]
        self.holds_a_win = "had a forced win" in self.title
        self.decides = bool(re.search("lost|behind", self.title))


def _claims_of_title(card, record, laid_out):
    """Each claim in words, and whether it is true."""
    title, before, after = card.title, card.before, card.after
    yield "it is that side's move", (card.move - 1) % 2 == card.side
    numbers = set(map(int, re.findall(r"\d+", title)))
    if "behind" not in title:
        yield "the number is the card's", numbers == {card.move}
    if card.holds_a_win:
        yield "the side stays winning", before == 1 and min([before, *after]) >= WINNING
    elif "lost" in title:
        yield "the advised move holds", before >= LOST
        yield "the side never recovers", max(after) < LOST
        lost = record.winner == SIDES[1 - card.side].lower()
        yield "the result is as told", lost == ("lost the game" in title)
    elif "behind" in title:
        first, most = map(int, re.search(r"From move (\d+) on.* above (\d+)%", card.text).groups())
        highest = max(card.chances[first - 1 :])
        yield "the side is never level", highest < LOST and _shown(highest) == most
        yield "it began then", numbers == {first} if numbers else first == max(1, laid_out) + 1
        yield "its move came after that", card.move >= first
    elif "missed a forced win" in title:
        yield "a win is let go", before == 1 and after[0] < WINNING
    else:
        yield "it is a mistake", "mistake" in title and before - after[0] >= MISTAKE - _SLACK


def _claims_of_text(card, record):
    text, played = card.text, record.moves[card.move - 1 : card.move]
    if named := re.search(rf"(?:[Ww]ith|played) ({_POINT})|({_POINT}) gave", text):
        yield "that move was played", (named[1] or named[2],) == played
    if advised := re.search(rf"(?:prefers|but) ({_POINT})", text):
        yield "another move is advised", (advised[1],) == card.line[:1] != played
    if figures := re.search(r"from (\d+)% to (\d+)%", text):
        shown = (_shown(card.before), _shown(card.after[0]))
        yield "the figures are the graph's", tuple(map(int, figures.groups())) == shown
        yield "the chance falls", shown[0] > shown[1]
    if "wins against every defence" in text:
        yield "the graph shows the win", card.before == 1
    if "a forced win." in text:
        yield "the graph shows the loss", card.after[0] == 0


def _claims_of_pair(card, other):
    yield "they are about different moves", card.move != other.move
    yield "only one decides the game", not (card.decides and other.decides)
    if card.holds_a_win:
        if other.side == card.side:
            yield "the winner is faultless", other.move < card.move and not other.decides
        else:
            yield "nothing is left to lose", other.move < card.move or "behind" in other.title
    elif card.decides and other.side == card.side:
        yield "nothing is left to lose", other.move < card.move


def contradictions(record, graph, lessons, laid_out=0):
    """`graph` is Black's chance in each position, as the API gives it."""
    cards, found = [_Card(lesson, graph) for lesson in lessons], []
    for card in cards:
        claims = [*_claims_of_title(card, record, laid_out), *_claims_of_text(card, record)]
        claims.append(("the move was not laid out", card.move > laid_out))
        found += [f"“{card.title}”: untrue that {claim}" for claim, true in claims if not true]
        found += [
            f"“{card.title}” and “{other.title}”: untrue that {claim}"
            for other in cards
            if other is not card
            for claim, true in _claims_of_pair(card, other)
            if not true
        ]
    return found
