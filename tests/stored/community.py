"""People, and every kind of record that they leave besides their matches."""

import json

from games.five.puzzles.problems.catalogue import shipped
from tests.stored.matches import Room
from tests.support import owner, ratel
from tests.support.clients import PASSWORD, SHORT_GAME, Visitor
from tests.support.games.components import EXAMPLE, EXAMPLE_CONFIG
from tests.support.lobby import befriend, challenge, chatting, matched, online, say, seek
from tests.support.playpalace import Palace
from tests.support.puzzles import GAME_WITH_A_MISSED_WIN, pick, stray_point
from tests.support.ratings import LONG_GAME
from tests.support.servers.push import Browser
from tests.support.staff import admin_action
from tests.support.tournaments import Event
from tests.support.waiting import eventually

REMOTE_GAME = "remote-goofspiel"


def guest_in_a_browser(site, name):
    visitor = Visitor(site.server)
    visitor.submit("/me/", name=name)
    return visitor.program()


def member_by_google(site, name):
    visitor = Visitor(site.server)
    form = visitor.submit("/accounts/google/login/")
    visitor.submit(form.url.path, username=name, email="lan@example.org")
    return visitor.program()


def set_up_the_site(site, staff, moderator, component_url):
    config = json.dumps(EXAMPLE_CONFIG | {"id": REMOTE_GAME})
    fields = {"url": component_url, "config": config, "enabled": "on"}
    staff.http.post(
        "/admin/components/remotecomponent/add/",
        data=fields | {"csrfmiddlewaretoken": staff.http.cookies["csrftoken"]},
        files={"page_file": (EXAMPLE / "page.html").read_bytes()},
    )
    eventually(lambda: REMOTE_GAME in [game["id"] for game in moderator.get("games/")])
    words = {"text": "Club night is on Friday", "vietnamese": "Câu lạc bộ họp tối thứ Sáu"}
    staff.submit("/admin/lobby/announcement/add/", shown="on", **words)
    games = [game["id"] for game in moderator.get("games/")]
    face = {"name": "Cờ Hoa Sen", "colour": "#1f6f43", "contact": "lan@example.org"}
    owner.choose(staff, logo=owner.picture(), games=games, **face)
    staff.submit("/admin/site_settings/page/add/", kind="about", language="vi", text="# Hoa Sen")
    staff.submit("/admin/site_settings/invitation/add/", note="Lớp 7A", most_uses=40)
    staff.submit("/admin/site_settings/sitesettings/now/back-up/")
    eventually(lambda: site.sql("SELECT passed_at FROM site_settings_check"), 120)
    ((right,),) = site.sql("SELECT id FROM auth_permission WHERE codename = 'view_report'")
    staff.submit("/admin/auth/group/add/", name="Moderators", permissions=right)
    path = f"/admin/accounts/user/{moderator.id}/change/"
    staff.submit(path, username=moderator.name, email="lan@example.org", is_staff="on", groups=1)


def fall_out(site, staff, member):
    """A chat, a block, a report, a mute, a ban and a deleted account."""
    rude, loud, leaver = site.member("Kẻ Phá"), site.guest("Ồn Ào"), site.member("Đã Đi")
    room = Room([member, rude], rated=True).play("h8 i9")
    for speaker, text in [(member, "Chúc vui nhé 🙂"), (rude, "<b>'\\\""), (loud, "i8!")]:
        assert chatting(speaker, room.id).ask(say(text, room.id)) is None
    assert chatting(member).ask(say("Có ai chơi không?")) is None
    assert chatting(member).ask({"type": "say", "phrase": "hello"}) is None
    staff.submit("/admin/speech/word/add/", text="gà quá", verdict="block")
    Room([leaver, member], rated=True).play(SHORT_GAME)
    Room([leaver, member]).play("h8 i9")
    ((line,),) = site.sql("SELECT id FROM lobby_chatmessage WHERE text LIKE '<b>%'")
    member.browser.submit(f"/players/{rude.id}/report/", reason="Nói tục", message=line)
    leaver.browser.submit(f"/players/{rude.id}/report/", reason="Nói tục")
    member.browser.relate(rude, "block")
    leaver.browser.submit("/me/delete/", proof=PASSWORD)
    ((report,),) = site.sql("SELECT min(id) FROM lobby_report WHERE reason = 'Nói tục'")
    admin_action(staff, "lobby/report", "ban", report, reason="Nói tục")
    admin_action(staff, "accounts/user", "mute_for_a_month", loud.id)
    return rude, loud


def look_into(site, member, rival):
    """A report of a match, and the evidence that it brings."""
    match_id = Room([rival, member], rated=True).play(LONG_GAME).state["match"]
    member.browser.submit(f"/players/{rival.id}/report/", reason="Dùng máy", match=match_id)
    eventually(lambda: site.sql("SELECT id FROM fair_play_measurement"), 300)


def study(member, rival):
    """Returns the API paths of the finished reviews."""
    match_id = Room([member, rival]).play(SHORT_GAME).state["match"]
    text = f"Black: Ánh\nWhite: Bảo\n{SHORT_GAME}"
    imported = member.browser.submit("/imports/", text=text, rule="caro").url.path.split("/")[2]
    member.browser.submit("/imports/", text="h8 i9 0-1")
    annotated = "(;EV[Giải xuân];B[hh]C[Giữa bàn]TR[ig](;W[ig])(;W[ih]LB[aa:A]))"
    saved = member.browser.submit("/imports/", text=annotated, as_study="").url.path
    member.browser.submit(f"{saved}share/", audience="link")
    paths = [f"matches/{match_id}/review/", f"imports/{imported}/review/"]
    for path in paths:
        eventually(lambda path=path: member.post(path)["status"] == "finished", 300)
    return paths


def solve_puzzles(site, member, rival):
    """A rated try, a dare that is answered, a rush, and a win that was missed."""
    puzzle = pick("freestyle", "fours", 2)
    path = f"puzzles/{puzzle.id}/"
    member.post(f"{path}attempt/", {"moves": [stray_point(puzzle)]})
    dare = member.post(f"{path}dare/")["id"]
    rival.post(f"{path}attempt/", {"moves": puzzle.solution, "dare": dare})
    dealt = shipped()[member.post("puzzles/rush/")["puzzle"]["id"]]
    member.post("puzzles/rush/attempt/", {"puzzle": dealt.id, "moves": dealt.solution})
    Room([member, rival]).play(GAME_WITH_A_MISSED_WIN)
    eventually(lambda: site.sql("SELECT id FROM puzzles_missedwin"), 300)


def finish_a_lesson(member):
    member.post("lessons/five-in-a-row/attempt/", {"step": 3, "answers": ["h8"]})


def use_other_clients(site, member):
    """Returns a PlayPalace refresh token."""
    ratel.play(ratel.pair(site)[:2], ratel.EDGE_GAME)
    return Palace(site.server).sign_in(member.name).success["refresh_token"]


def make_a_class(site, teacher):
    """Returns a card, which has been issued again."""
    event = Event(site, 0, teacher, name="Lớp 7A")
    _, user = event.do("players", names=["Trần Lan", "Đỗ Gia Huy"])["entered"]
    return event.do("cards/replace", user=user)


def leave_mail_unsent(site):
    """A command sends no mail, so it stays as it would while the mail server is down."""
    script = "outbox.queue('password_reset', EmailAddress.objects.get())"
    mail = {"CARO_EMAIL_URL": "smtp://127.0.0.1", "CARO_PUBLIC_URL": "http://127.0.0.1"}
    done = site.manage("shell", "-c", f"from accounts.mail import outbox; {script}", **mail)
    assert done.returncode == 0, done.stderr


def correspond(members):
    """A game of days, a challenge to another, and a device to which no kind is pushed."""
    one, other, _ = members
    subscription = Browser("https://localhost/stored").subscription
    one.post("me/push/", subscription)
    Room([one, other], clock={"per_move": 14 * 86_400}).play("h8 i9")
    one.post("challenges/", {"user": other.id, "game": "caro", "clock": "3d"})


def linger(site, members, guest):
    """What a site holds only while people are on it, as a crash would leave it."""
    one, other, third = members
    befriend(one, other)
    befriend(one, third)
    guest.browser.relate(one, "befriend")
    guest.browser.submit("/me/transfer/")
    sockets = [online(person) for person in members]
    assert sockets[0].ask(challenge(other, clock="none")) is None
    (invitation,) = sockets[1].until(lambda frame: frame.get("challenges"))["challenges"]
    sockets[1].send({"type": "answer_challenge", "id": invitation["id"], "accept": True})
    room = matched(sockets[1])["room"]
    one.connect(room)
    site.stranger().connect(room)
    eventually(lambda: one.look(room)["watching"])
    assert sockets[2].ask(challenge(one, rated=True)) is None
    assert sockets[2].ask(seek("5+3")) is None
