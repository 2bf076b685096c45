"""The computer's levels, by the names that rooms store."""

from games.rules.text import Text
from games.rules.values import Character

#: Each name's strength. Three levels go by a word, and their numbers are other names for them.
LEVELS = {"1": 1, "easy": 2, "3": 3, "medium": 4, "5": 5, "6": 6, "hard": 7, "8": 8}
ALIASES = {str(strength): name for name, strength in LEVELS.items() if not name.isdigit()}


def strength_of(level: str) -> int:
    """The top level stands in for an outside engine that gives no move."""
    return LEVELS.get(level, max(LEVELS.values()))


CHARACTERS = {
    "1": Character("Bé Na", "na", Text("the little one"), Text("Again! I nearly had it!")),
    "easy": Character("Tí Sún", "ti", Text("the class joker"), Text("Hey, I was not ready!")),
    "3": Character(
        "Bạn Lan", "lan", Text("the class monitor"), Text("Neatly done. Full marks from me!")
    ),
    "medium": Character(
        "Anh Khoa", "khoa", Text("the bookworm"), Text("That move was not in my book!")
    ),
    "5": Character(
        "Chú Tư", "tu", Text("the ferryman"), Text("You read the board as I read the river.")
    ),
    "6": Character(
        "Cô Mai", "mai", Text("the maths teacher"), Text("Correct, and I could not fault a step.")
    ),
    "hard": Character(
        "Bà Sáu", "sau", Text("the tea seller"), Text("Well played, dear. The tea is on me.")
    ),
    "8": Character(
        "Cụ Đồ", "do", Text("the old scholar"), Text("I have nothing more to teach you.")
    ),
}
