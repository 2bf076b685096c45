import itertools

import pytest
from asgiref.sync import async_to_sync
from django.db.backends.utils import CursorWrapper

from accounts import friends
from accounts.models import ApiToken, User
from games.referee import commands, opening
from games.referee.judging.actions import Act
from games.referee.judging.seating import NewRoom
from lobby.chat import messages, places
from lobby.inbox import reminders
from lobby.inbox.contents import inboxes_of
from lobby.matchmaking import quick_match
from lobby.models import Report
from lobby.profiles import online
from lobby.profiles.friend_list import friends_of
from lobby.progress.earning import record_puzzle

numbers = itertools.count()


def play(users, points):
    table = async_to_sync(opening.create)(users[0].pk, NewRoom("caro", clock=None, rated=True))
    table = async_to_sync(commands.join)(table.id, users[1].pk)
    for index, at in enumerate(points.split()):
        move = Act(table.seq, {"type": "place", "at": at})
        table, _ = async_to_sync(commands.act)(table.id, users[index % 2].pk, move)
    return table


def add_one_of_everything(me, moves):
    friend, asker, blocked = (User.objects.create(username=f"p{next(numbers)}") for _ in range(3))
    friends.befriend(friend, me)
    friends.befriend(me, friend)
    friends.befriend(asker, me)
    friends.block(me, blocked)
    messages.post(friend.pk, None, "hello")
    ApiToken.issue(me)
    for user in (me, friend):
        record_puzzle(user, friend.username, first_time=True)
    Report.objects.create(reporter=me, accused=blocked, reason="rude")
    async_to_sync(opening.create)(asker.pk, NewRoom("caro"))
    play([me, friend], "h8")
    online.record([blocked.pk, asker.pk], [], 0)
    for searcher in (blocked, asker):
        quick_match.enter(searcher.pk, [quick_match.Queue("caro", "5+3")], "en", 0)
    return play([me, friend], moves)


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_no_pages_query_count_grows_with_its_rows(client, settings, monkeypatch):
    settings.CARO_RATE_LIMITS = False
    me = User.objects.create_superuser("me")
    client.force_login(me)
    # Counted here because the referee's queries run on threads of their own.
    queries, execute = [], CursorWrapper.execute
    # Or the panel would be drawn afresh in some readings and not in others.
    monkeypatch.setattr("lobby.pages.recent_games.KEPT_MS", 10**15)
    monkeypatch.setattr(CursorWrapper, "execute", lambda *a: queries.append(a[1]) or execute(*a))

    def count(work):
        work()
        queries.clear()
        work()
        return sum(
            any(app in q for app in ("games_", "accounts_", "lobby_", "progress_"))
            for q in queries
            if "pulse" not in q
        )

    def counts(table):
        admin = ["games/room", "games/match", "games/move", "accounts/user", "lobby/report"]
        admin.append("progress/award")
        paths = [
            *("/", "/watch/", "/leaderboard/", "/friends/?q=p", f"/players/{me.pk}/"),
            *("/me/tokens/", "/me/data/", "/api/v1/rooms/", f"/rooms/{table.id}/"),
            *(
                f"/matches/{table.current_match.id}/receipt/",
                f"/api/v1/matches/{table.current_match.id}/",
            ),
            *("/admin/", "/admin/lobby/chatmessage/", *(f"/admin/{model}/" for model in admin)),
        ]
        assert {client.get(path).status_code for path in paths} == {200}
        feeds = [
            lambda: friends_of({me.pk}),
            lambda: inboxes_of({me.pk}, 0),
            lambda: messages.transcripts(places.rules_of([None, table.id])),
            lambda: reminders.snapshots_of({me.pk}, (), {}, 0),
        ]
        return [*(count(lambda path=path: client.get(path)) for path in paths), *map(count, feeds)]

    few = counts(add_one_of_everything(me, "h8 a1 i8 a2 j8 a3 k8 a4 l8"))
    for _ in range(5):
        table = add_one_of_everything(me, "o1 o3 o5 o7 h8 a1 i8 a2 j8 a3 k8 a4 l8")
    assert counts(table) == few
