"""A visitor is offered a name, and becomes a user with their first action."""

from django.contrib import auth
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from accounts import generated_names, limits, moderation, names, signals
from accounts.models import User
from accounts.refusals import Refusal

OFFER_COOKIE = "caro_name"
#: The key in `request.META` under which `RememberVisitor` finds the name that a page offered.
OFFERED = "caro.offered_name"


def unused_name() -> str:
    """A free name, if possible with a first word that nobody online has."""
    answers = signals.asking_who_is_online.send(User)
    heard = {name.split()[0] for _receiver, online in answers for name in online or ()}
    for batch in generated_names.batches(get_language() or "", avoiding=heard):
        by_key = {names.key_of(name): name for name in batch}
        taken = set(User.objects.filter(name_key__in=by_key).values_list("name_key", flat=True))
        if free := by_key.keys() - taken:
            return by_key[free.pop()]
    raise Refusal.unavailable()


def offered_name(request: HttpRequest) -> str:
    if OFFERED not in request.META:
        name = request.get_signed_cookie(OFFER_COOKIE, default=None)
        name = name and bytes.fromhex(name).decode()
        if not name or User.objects.filter(username__iexact=name).exists():
            name = unused_name()
        request.META[OFFERED] = name
    return str(request.META[OFFERED])


def save_as(user: User, name: str) -> None:
    try:
        names.validate_name(name)
    except ValidationError as error:
        raise Refusal("malformed", error.messages[0]) from None
    previous, user.username = user.username, name
    try:
        with transaction.atomic():
            user.save(update_fields=["username"] if user.pk else None)
    except IntegrityError:
        user.username = previous
        raise Refusal("name_taken", _("That name is taken.")) from None


def create_guest(request: HttpRequest, name: str | None = None) -> User:
    """With no name, the guest gets the offered one, or another if someone has just taken it."""
    limits.spend("guests by address", limits.address_of(request))
    guest = User(is_guest=True, password=make_password(None))
    try:
        save_as(guest, offered_name(request) if name is None else name)
    except Refusal:
        if name is not None:
            raise
        guest.avatar = ""
        save_as(guest, unused_name())
    return guest


def sign_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend="django.contrib.auth.backends.ModelBackend")


def known_user(request: HttpRequest) -> User:
    if isinstance(request.user, User):
        return request.user
    raise moderation.ban_on(request) or Refusal(
        "unauthenticated", _("Sign in, or play a game first.")
    )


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
    limits.spend("renames by user", user.pk)
    save_as(user, name)
