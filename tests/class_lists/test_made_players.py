from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import moderation
from accounts.models import User
from accounts.refusals import Refusal
from lobby import housekeeping
from lobby.class_lists import cards, players

pytestmark = pytest.mark.django_db


@pytest.fixture
def teacher(settings):
    settings.CARO_RATE_LIMITS = False
    return User.objects.create(username="Cô Hạnh", is_guest=True)


def test_a_made_player_is_not_an_unused_guest(teacher):
    # The site keeps this name for itself, so the username is a generated one.
    (player,) = players.make(teacher, "club:1", ["Caro"])
    for days, is_kept in [(200, True), (367, False)]:
        User.objects.update(seen_on=timezone.localdate() - timedelta(days))
        housekeeping.expire_guests()
        assert User.objects.filter(pk=player.pk).exists() == is_kept


def test_any_number_of_pupils_can_share_the_longest_name(teacher):
    made = players.make(teacher, "club:1", ["Nguyễn Hoàng Thị Ngọc Bảo Phương"] * 6)
    assert len({player.user.username for player in made}) == 6
    assert all("Phương" in player.user.username for player in made)


def test_a_card_opens_neither_a_banned_guest_nor_staff(teacher, rf):
    request = rf.get("/")
    banned, promoted = players.make(teacher, "club:1", ["Lan", "Minh"])
    moderation.ban(banned.user, "")
    User.objects.filter(pk=promoted.pk).update(is_staff=True)
    for player, code in [(banned, "forbidden"), (promoted, "not_found")]:
        with pytest.raises(Refusal, match=code):
            cards.holder_of(request, cards.card_of(request, player).code)


def test_after_a_change_of_secret_key_only_a_reprinted_card_works(teacher, rf, settings):
    request, (player,) = rf.get("/"), players.make(teacher, "club:1", ["Lan"])
    old = cards.card_of(request, player)
    settings.SECRET_KEY = "another"
    assert cards.holder_of(request, cards.card_of(request, player).code) == player
    with pytest.raises(Refusal, match="not_found"):
        cards.holder_of(request, old.code)
