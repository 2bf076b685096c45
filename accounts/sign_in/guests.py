"""A visitor is offered a name, and becomes a user with their first action."""

from contextlib import suppress

from django.contrib import auth
from django.contrib.auth.hashers import make_password
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from accounts import generated_names, moderation, names, signals
from accounts.capacity import limits
from accounts.entry import insiders
from accounts.membership import meeting
from accounts.models import User
from accounts.pages.time_zones import zone_name_of
from accounts.refusals import Refusal
from accounts.reserved_names import BOT_LABEL
from accounts.speech import links

OFFER_COOKIE = "caro_name"
#: The key in `request.META` under which `RememberVisitor` finds the name that a page offered.
OFFERED = "caro.offered_name"
HOLD_SECONDS = 15 * 60
_NAMING_ATTEMPTS = 5


def _hold(name: str) -> bool:
    """Keeps a name from being offered twice. Those with numbers are too many to need it."""
    return name[-1].isdigit() or cache.add(f"offered:{name.encode().hex()}", True, HOLD_SECONDS)


def unused_name() -> str:
    """A free name, if possible with a first word that nobody online has."""
    answers = signals.asking_who_is_online.send(User)
    heard = {name.split()[0] for _receiver, online in answers for name in online or ()}
    for batch in generated_names.batches(get_language() or "", avoiding=heard):
        for name in User.objects.free_names(batch):
            if _hold(name):
                return name
    raise Refusal.unavailable()


def _last_offer(request: HttpRequest) -> str:
    return bytes.fromhex(request.get_signed_cookie(OFFER_COOKIE, default="") or "").decode()


def was_offered(request: HttpRequest, name: str) -> bool:
    """If so the visitor did not choose it, and gets another when it has been taken since."""
    offer = _last_offer(request)
    return bool(offer) and names.tidy(name) == offer


def offered_name(request: HttpRequest) -> str:
    if OFFERED not in request.META:
        name = _last_offer(request)
        request.META[OFFERED] = name if name and User.objects.free_names([name]) else unused_name()
    return str(request.META[OFFERED])


def save_as(user: User, name: str) -> None:
    try:
        names.validate_name(name)
    except ValidationError as error:
        raise Refusal("malformed", error.messages[0]) from None
    links.require_allowed(user, name, is_name=True)
    if user.is_bot:
        own = names.tidy(name).removesuffix(BOT_LABEL)
        name = own[: names.MAX_LENGTH - len(BOT_LABEL)].rstrip() + BOT_LABEL
    try:
        user.check_name(name)
    except ValidationError as error:
        raise Refusal("name_taken", error.messages[0]) from None
    previous, user.username = (user.username, user.avatar), name
    try:
        with transaction.atomic():
            user.save(update_fields=["username"] if user.pk else None)
    except IntegrityError:
        user.username, user.avatar = previous
        raise Refusal("name_taken", _("That name is taken.")) from None


def save_with_generated_name(user: User, first_choice: str = "") -> None:
    for attempt in range(_NAMING_ATTEMPTS):
        with suppress(Refusal):
            save_as(user, first_choice if first_choice and not attempt else unused_name())
            return
    raise Refusal.unavailable()


def create_guest(request: HttpRequest, name: str | None = None) -> User:
    """With no name, the guest gets the offered one, or another if someone has just taken it."""
    if not insiders.gets_in(None):
        raise insiders.closed_refusal()
    limits.spend("guests by address", limits.address_of(request))
    guest = User(is_guest=True, password=make_password(None), time_zone=zone_name_of(request))
    if name is None or was_offered(request, name):
        save_with_generated_name(guest, offered_name(request))
    else:
        save_as(guest, name)
    return guest


def sign_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend="django.contrib.auth.backends.ModelBackend")


def known_user(request: HttpRequest) -> User:
    if isinstance(request.user, User):
        return request.user
    raise moderation.ban_on(request) or Refusal(
        "unauthenticated", _("Sign in, or play a game first.")
    )


def data_owner(request: HttpRequest) -> User:
    """Whose data this browser may download or delete. A ban does not take that away."""
    return moderation.banned_user(request) or known_user(request)


def guest_of(request: HttpRequest) -> User | None:
    """The guest whom `HideGuestFromSignIn` set aside."""
    return getattr(request, "guest", None)


def shown_name(request: HttpRequest) -> str:
    guest = guest_of(request)
    return guest.username if guest else offered_name(request)


def acting_user(request: HttpRequest, name: str | None = None) -> User:
    """The signed-in user, or a new guest who is signed in from now on."""
    if isinstance(request.user, User):
        return request.user
    if refusal := moderation.ban_on(request):
        raise refusal
    guest = create_guest(request, name)
    sign_in(request, guest)
    return guest


def rename(user: User, name: str) -> None:
    if meeting.class_of(user):
        raise Refusal("forbidden", _("Ask your teacher to change your name."))
    limits.spend("renames by user", user.pk)
    save_as(user, name)
