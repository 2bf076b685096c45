"""A card's code signs its player in, on any phone, until a new card is issued.

The database holds a seed and a hash. Neither gives the code without the site's secret key.
"""

import secrets

from django.db.models import QuerySet
from django.dispatch import Signal
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts import moderation, typed_codes
from accounts.capacity import limits
from accounts.models import ApiToken, TransferLink, User
from accounts.pages import links
from accounts.refusals import Refusal
from lobby.class_lists.models import MadePlayer

LENGTH = 12
_GROUP = 4

#: With `user`, who has signed in by card. Receivers return the path where they are due, or None.
asking_where_to_go = Signal()


class Card(Struct, frozen=True):
    user: int
    name: str
    #: Counts this player's cards.
    card: int
    code: str
    url: str
    used: bool


def holders() -> QuerySet[MadePlayer]:
    """Nobody holds a card to an account, or to any of staff's rights."""
    mere_guests = {"user__is_guest": True, "user__is_staff": False, "user__is_superuser": False}
    return MadePlayer.objects.filter(**mere_guests).select_related("user")


def _code_from(seed: str) -> str:
    number = int(salted_hmac("card code", seed, algorithm="sha256").hexdigest(), 16)
    base = len(typed_codes.ALPHABET)
    return "".join(typed_codes.ALPHABET[number // base**place % base] for place in range(LENGTH))


def _digest_of(code: str) -> str:
    return salted_hmac("card digest", code, algorithm="sha256").hexdigest()


def draw(player: MadePlayer) -> None:
    """Gives them a new code, and does not save it."""
    player.card_seed, player.card_used_at = secrets.token_hex(16), None
    player.card_digest = _digest_of(_code_from(player.card_seed))


def card_of(request: HttpRequest, player: MadePlayer) -> Card:
    code = _code_from(player.card_seed)
    if (digest := _digest_of(code)) != player.card_digest:
        # The site's secret key has changed, which ended every card that was printed before.
        MadePlayer.objects.filter(card_seed=player.card_seed, pk=player.pk).update(
            card_digest=digest
        )
    shown = "-".join(code[start : start + _GROUP] for start in range(0, LENGTH, _GROUP))
    # A browser sends what follows the # to no server, so it is in no log and no referrer.
    url = f"{links.shareable_url(request, reverse('card'))}#{shown}"
    return Card(player.pk, player.name, player.card, shown, url, player.card_used_at is not None)


def end_tokens(user: User) -> None:
    ApiToken.objects.filter(user=user).delete()
    TransferLink.objects.filter(user=user).delete()


def replace(player: MadePlayer, card: int | None) -> None:
    """Ends the card and every sign-in. If `card` is not the latest, that has been done already.

    Call while `players.holding` them.
    """
    if card not in (None, player.card):
        return
    player.card += 1
    draw(player)
    player.save()
    end_tokens(player.user)
    # Sessions are tied to the password, and each unusable one is different.
    player.user.set_unusable_password()
    player.user.save(update_fields=["password"])


def holder_of(request: HttpRequest, typed: str) -> MadePlayer:
    address = limits.address_of(request)
    limits.check("wrong cards by address", address)
    player = holders().filter(card_digest=_digest_of(typed_codes.tidy(typed))).first()
    if player is None:
        limits.spend("wrong cards by address", address)
        raise _unknown()
    if not player.user.is_active:
        raise moderation.ban_refusal(player.user.ban_reason)
    return player


def _unknown() -> Refusal:
    message = _(
        "No card has that code. Check it, or ask for a new card. "
        "If you have signed up, sign in with your password."
    )
    return Refusal("not_found", message)


def mark_used(player: MadePlayer) -> None:
    """Refuses if the card has ended since it was looked up."""
    current = MadePlayer.objects.filter(pk=player.pk, card_digest=player.card_digest)
    if not current.update(card_used_at=timezone.now()):
        raise _unknown()


def destination_of(user: User) -> str:
    return next((path for _receiver, path in asking_where_to_go.send(User, user=user) if path), "/")
