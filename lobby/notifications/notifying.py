"""Storing a notification, and taking it back. Call these inside the transaction of the cause."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet

from accounts import friends
from accounts.membership import meeting
from accounts.models import User
from games.rules import Text
from lobby.notifications import bell, wording
from lobby.notifications.delivery import mail, push
from lobby.notifications.kinds import ABOUT_OWN_GAMES, Kind
from lobby.notifications.models import Notification, OptIn


@transaction.atomic
def notify(
    user_ids: Collection[int],
    kind: Kind,
    *,
    key: str,
    text: Text,
    url: str,
    sender: int | None = None,
) -> None:
    """A user gets one notification for each `key`, however often this is called.

    `{player}` in the text is the `sender`'s name at the time of reading. `url` is a path on this
    site, and whoever opens it has seen the notification.
    """
    wanted = set(user_ids) - set(
        Notification.objects.filter(key=key).values_list("user", flat=True)
    )
    if not wanted:
        return
    # The lock keeps them from being deleted meanwhile. It also commits each user's notifications
    # in the order of their ids, which lets delivery remember only the last that it sent.
    existing = friends.lock_users(wanted | ({sender} if sender else set()))
    if sender and sender not in existing:
        return
    readers = User.objects.filter(pk__in=wanted, is_active=True)
    if sender and kind not in ABOUT_OWN_GAMES:
        readers = readers.filter(meeting.met_by(sender)).exclude(pk__in=friends.shunned_by(sender))
    users = list(readers.values_list("pk", flat=True))
    fields = {"kind": kind, "key": key, "text": wording.stored(text), "url": url}
    Notification.objects.bulk_create(
        (Notification(user_id=user, sender_id=sender, **fields) for user in users),
        ignore_conflicts=True,
    )
    opted_in = OptIn.objects.filter(user__in=users)
    push.queue([each.user_id for each in opted_in if kind in each.push])
    mail.queue([each.user_id for each in opted_in if kind in each.mail])
    bell.changed(users)


def withdraw(key: str, user_ids: Collection[int] | None = None) -> None:
    """It no longer applies, so it leaves the bell and is not sent."""
    found = Notification.objects.filter(key=key)
    remove(found if user_ids is None else found.filter(user__in=user_ids))


def remove(notifications: QuerySet[Notification]) -> None:
    if users := set(notifications.values_list("user", flat=True)):
        notifications.delete()
        bell.changed(users)
