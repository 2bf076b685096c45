"""Which kinds a user wants by push and by mail."""

from collections.abc import Collection
from typing import Literal

from django.conf import settings
from django.db import transaction
from django.utils.translation import get_language

from accounts.friends import lock_users
from lobby.notifications.kinds import Kind
from lobby.notifications.models import OptIn

Channel = Literal["push", "mail"]


def chosen_by(user_id: int) -> OptIn:
    return OptIn.objects.filter(user=user_id).first() or OptIn(user_id=user_id)


@transaction.atomic
def choose(user_id: int, channel: Channel, kinds: Collection[str], *, keep: bool = False) -> None:
    """With `keep`, the kinds that were chosen before stay on."""
    if not lock_users([user_id]):
        return
    earlier = getattr(chosen_by(user_id), channel) if keep else ()
    fields = {
        channel: [kind for kind in Kind.values if kind in kinds or kind in earlier],
        "language": get_language() or settings.LANGUAGE_CODE,
    }
    OptIn.objects.update_or_create(user_id=user_id, defaults=fields)
