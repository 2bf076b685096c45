"""The set phrases and the emotes. Each reader gets them in their own language."""

import re
from functools import cache

from django.conf import settings

from accounts import names
from games.presenting.translator import Translator
from games.rules import Text

#: The keys are stored with messages.
PHRASES = {
    "hello": Text("Hello!"),
    "good_luck": Text("Good luck!"),
    "have_fun": Text("Have fun!"),
    "good_move": Text("Good move!"),
    "well_played": Text("Well played!"),
    "good_game": Text("Good game!"),
    "thank_you": Text("Thank you!"),
    "sorry": Text("Sorry!"),
    "one_moment": Text("One moment, please."),
    "anyone": Text("Who wants to play?"),
    "again": Text("Shall we play again?"),
    "yes": Text("Yes, please."),
    "no": Text("No, thank you."),
    "goodbye": Text("I have to go. Goodbye!"),
}

EMOTES = {
    "hello": Text("Hello"),
    "nice": Text("Nice!"),
    "wow": Text("Wow"),
    "hmm": Text("Hmm"),
    "oops": Text("Oops"),
    "thanks": Text("Thanks"),
}


def _loosely(text: str) -> str:
    return " ".join(re.findall(r"\w+", names.search_key_of(text)))


@cache
def _by_wording() -> dict[str, str]:
    translators = [Translator(language) for language, _name in settings.LANGUAGES]
    return {_loosely(t.say(text)): key for key, text in PHRASES.items() for t in translators}


def phrase_typed(text: str) -> str | None:
    """For a client with no buttons. Case, accents and punctuation do not matter."""
    return _by_wording().get(_loosely(text))
