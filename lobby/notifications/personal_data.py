from typing import Any

from games.runtime.downloads import each_of
from lobby.notifications import opting_in, reading, wording
from lobby.notifications.models import Device


def notifications_of(user_id: int) -> dict[str, Any]:
    opt_in = opting_in.chosen_by(user_id)
    return {
        "received": (
            {
                "kind": each.kind,
                "text": wording.sentence(each),
                "url": each.url,
                "seen": each.seen,
                "at": each.created_at,
            }
            for each in each_of(reading.newest_first(user_id))
        ),
        "by_push": opt_in.push,
        "by_mail": opt_in.mail,
        "language": opt_in.language,
        "devices": list(Device.objects.filter(user=user_id).values("endpoint", "created_at")),
    }
