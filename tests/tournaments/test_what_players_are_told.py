"""What a tournament tells its players, where that differs from one to another."""

import pytest
from django.utils import timezone

from accounts.models import User
from games.models import Status
from games.models.rooms import new_id
from lobby.profiles import online
from lobby.tournaments.director import reminding
from lobby.tournaments.models import Tournament


@pytest.mark.django_db
def test_a_player_on_the_way_to_their_game_is_not_notified_of_the_start():
    terms = {"game": "caro", "options": {}, "rated": False, "private": True, "system": "swiss"}
    started = {"status": Status.PLAYING, "started_at": timezone.now(), "changed_at": 0}
    tournament = Tournament.objects.create(id=new_id(), name="Cup", **terms, **started)
    coming, absent = (User.objects.create(username=name) for name in ("Lan", "Minh"))
    for user in (coming, absent):
        tournament.entries.create(user=user)

    assert reminding._untold() == []
    online.record([coming.pk], [], now=0)
    assert reminding._untold() == [(tournament, [absent.pk])]
    online.record([], [coming.pk], now=0)
    assert reminding._untold() == [(tournament, [absent.pk])]
