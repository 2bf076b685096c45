"""The computer's levels, by the names that rooms store."""

#: Each name's strength. Three levels go by a word, and their numbers are other names for them.
LEVELS = {"1": 1, "easy": 2, "3": 3, "medium": 4, "5": 5, "6": 6, "hard": 7, "8": 8}
ALIASES = {str(strength): name for name, strength in LEVELS.items() if not name.isdigit()}
