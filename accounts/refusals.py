"""The one way in which the site says no, over HTTP and over sockets.

It imports no Django, so that the referee's judging can raise it.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, Literal, Protocol, cast, runtime_checkable

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Code = Literal[
    "malformed",
    "unauthenticated",
    "forbidden",
    "not_seated",
    "not_found",
    "name_taken",
    "room_full",
    "not_playing",
    "not_your_turn",
    "stale",
    "illegal",
    "rate_limited",
    "unavailable",
]

_STATUS: dict[Code, int] = {
    "malformed": 400,
    "unauthenticated": 401,
    "forbidden": 403,
    "not_seated": 403,
    "not_found": 404,
    "illegal": 422,
    "rate_limited": 429,
    "unavailable": 503,
}
_CONFLICT = 409
_LONGEST_DETAIL = 200


#: Marks a message for the catalogs, and leaves it as it is.
gettext_noop = str


@runtime_checkable
class Sentence(Protocol):
    """Such as `games.rules.Text`."""

    def render(self, translate: Callable[[str], str]) -> str: ...


class Refusal(Exception):
    """Nothing changed. The message is translated when it reaches its reader."""

    #: Django's `gettext`, once this app is ready.
    translate: ClassVar[Callable[[str], str]] = str

    def __init__(self, code: Code, message: "StrOrPromise | Sentence", **arguments: object) -> None:
        super().__init__(code)
        self.code = code
        self._message = message
        self._arguments = arguments

    @classmethod
    def malformed(cls, cause: object) -> "Refusal":
        detail = str(cause)[:_LONGEST_DETAIL]
        return cls("malformed", gettext_noop("That could not be read: {detail}"), detail=detail)

    @classmethod
    def unavailable(cls) -> "Refusal":
        return cls(
            "unavailable", gettext_noop("The site had a problem, and nothing changed. Try again.")
        )

    @classmethod
    def too_fast(cls) -> "Refusal":
        return cls(
            "rate_limited", gettext_noop("That was too much at once. Wait a moment and try again.")
        )

    @property
    def message(self) -> str:
        message = self._message
        if isinstance(message, str):
            wording = Refusal.translate(message)
        elif isinstance(message, Sentence):
            return cast(Sentence, message).render(Refusal.translate)
        else:
            wording = str(message)
        return wording.format_map(self._arguments) if self._arguments else wording

    @property
    def status(self) -> int:
        return _STATUS.get(self.code, _CONFLICT)

    def body(self) -> dict[str, str]:
        return {"code": self.code, "message": self.message}
