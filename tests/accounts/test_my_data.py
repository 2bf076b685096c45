"""What the download of one's data holds, and how a large one is sent."""

import json
from datetime import date

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.runtime import downloads
from lobby.models import Challenge
from tests.support.clients import SHORT_GAME, Match

#: Each kind of record that names a user, and is not in their download.
LEFT_OUT = {
    "gone within minutes of their leaving": "Online Seek RoomCall RatelClient Presence",
    "a secret": "TransferLink",
    "told by their matches": "Seat",
    "the site's record of its staff": "LogEntry User_groups User_user_permissions",
}


@pytest.mark.django_db
def test_it_reads_every_kind_of_record_that_names_a_user(client):
    client.force_login(User.objects.create(username="Lan"))
    with CaptureQueriesContext(connection) as queries:
        assert client.get("/me/data/").status_code == 200
    unread = {
        model.__name__
        for model in apps.get_models(include_auto_created=True)
        if any(field.related_model is User for field in model._meta.concrete_fields)
        and not any(f'"{model._meta.db_table}"' in query["sql"] for query in queries)
    }
    assert unread == set(" ".join(LEFT_OUT.values()).split())


@pytest.mark.django_db
def test_it_has_the_challenges_that_wait(client):
    ann, bao = (User.objects.create(username=name) for name in ("Ann", "Bao"))
    Challenge.objects.create(
        challenger=ann, friend=bao, game="pig", options={}, rated=False, since=0
    )
    client.force_login(bao)
    challenges = client.get("/me/data/").json()["challenges"]
    assert [(each["name"], each["game"]) for each in challenges["received"]] == [("Ann", "pig")]
    assert challenges["sent"] == []


@pytest.mark.django_db
def test_json_that_is_written_in_pieces_is_the_same_as_whole():
    names = [f"p{number:03}" for number in range(downloads.ROWS_AT_ONCE + 1)]
    User.objects.bulk_create(User(username=name, name_key=name) for name in names)
    rows = User.objects.order_by("-username").values_list("username", flat=True)
    plain = {"text": 'hai\ndòng "', "none": {}, "list": [1, {"a": None}]}
    lazy = {"rows": rows, "empty": iter([]), "deep": iter([{"days": iter([date(2027, 1, 2)])}])}
    whole = {"rows": names[::-1], "empty": [], "deep": [{"days": ["2027-01-02"]}]}
    written = "".join(downloads.as_json(plain | {"inner": lazy}))
    assert written == json.dumps(plain | {"inner": whole}, indent=1, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_large_one_is_streamed_whole_and_in_the_readers_language(site, encoding):
    member = site.member()
    Match(site, [member, site.guest()]).play(SHORT_GAME)
    for _ in range(2):
        member.browser.submit("/imports/", text=f"(;B[hh]C[{'x' * 100}])")
    tree = f"'{'x' * downloads.CHUNK_BYTES}'"
    site.sql(f"UPDATE study_importedgame SET tree = {tree} WHERE owner_id = {member.id}")
    headers = {"Accept-Encoding": encoding, "Accept-Language": "vi"}
    reply = member.browser.get("/me/data/", headers=headers)
    assert "Content-Length" not in reply.headers
    assert reply.headers.get("Content-Encoding", "identity") == encoding
    data = reply.json()
    assert [len(game["tree"]) for game in data["imported_games"]] == [downloads.CHUNK_BYTES] * 2
    (match,) = data["matches"]
    assert match["steps"][1]["events"][0]["text"] == f"{member.name} đi h8."
    assert match["you"] == {"seat": 0, "aided": False, "rating_refund": 0, "draft": None}
