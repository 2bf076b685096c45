"""Names that no other test has."""

import secrets

#: Nothing here can stand for a vowel. Random hex spells a filtered word once in 700 times.
_HARMLESS = "268bghjknpqrstxz"


def random_tag(length=8):
    return "".join(secrets.choice(_HARMLESS) for _ in range(length))
