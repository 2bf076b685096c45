"""What a tournament tells its players, where that differs from one to another."""

import pytest
from django.utils import timezone

from accounts.models import User
from games.models import Status
from games.models.rooms import new_id
from lobby.profiles import online
from lobby.tournaments.director import reminding
from lobby.tournaments.models import Tournament
from tests.support.clubs import Club
from tests.support.tournaments import Event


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


def test_a_pupil_is_offered_no_change_of_name_and_the_poster_asks_them_to_sign_in(site):
    club = Club(site)
    (pupil,), member = club.pupils(1), club.admit()
    event = Event(site, 0, club.leader, club=club.id)
    room = club.leader.create(club=club.id)
    for path in (event.url, f"/rooms/{room}/"):
        for person, may_change in ((pupil, False), (member, True)):
            page = person.browser.http.get(path).text
            assert "You will play as" in page
            assert ("Change the name" in page) is may_change
    poster = club.leader.browser.http.get(f"{event.url}poster/", headers={"Host": "caro.test"})
    assert "sign in first" in poster.text
