import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

from tests.support.clients import PASSWORD, SHORT_GAME, Match, Visitor
from tests.support.forms import NEW_PASSWORD
from tests.support.lobby import chatting, online, say
from tests.support.names import random_tag
from tests.support.servers.google import google_settings
from tests.support.waiting import eventually


def test_a_guest_who_signs_up_keeps_name_games_and_history(site):
    visitor = Visitor(site.server)
    room, guest = visitor.create(), visitor.program()
    Match(site, [guest, site.guest()]).play(SHORT_GAME)
    assert f'value="{guest.name}"' in visitor.get("/accounts/signup/").text
    visitor.sign_up(guest.name)

    elsewhere = Visitor(site.server)
    elsewhere.sign_in(guest.name.upper())
    me = elsewhere.get("/api/v1/me/").json()
    assert (me["id"], me["name"], me["guest"]) == (guest.id, guest.name, False)
    assert elsewhere.connect(room).state["you"] == 0
    assert "Won 1 · drawn 0 · lost 0" in elsewhere.get(f"/players/{guest.id}/").text


def test_sign_up_and_sign_in_say_what_is_wrong(site):
    name = site.member(f"Đức {random_tag(6)}").name
    visitor = Visitor(site.server, **{"Accept-Language": "vi"})
    page = visitor.submit(
        "/accounts/signup/", username=name.upper(), password1=PASSWORD, password2="b"
    ).text
    assert "Tên này đã có người dùng." in page
    assert "Hai lần nhập mật khẩu phải giống nhau." in page
    assert "Tên và mật khẩu không khớp." in visitor.sign_in(name, "wrong").text
    signed_in = visitor.submit(
        "/accounts/login/", login=name, password=PASSWORD, next="//other.test/"
    )
    assert str(signed_in.url) == f"{site.server.url}/"


def test_signing_out_ends_that_sign_ins_sockets_only(site):
    member, second = site.member(), Visitor(site.server)
    second.sign_in(member.name)
    room = member.create()
    ended = [member.browser.connect(room), member.browser.socket("/ws/lobby/")]
    kept = [second.connect(room), member.connect(room)]
    member.browser.submit("/accounts/logout/")
    assert [socket.close_code() for socket in ended] == [4401, 4401]
    assert [socket.sync()["you"] for socket in kept] == [0, 0]


def test_changing_the_password_ends_the_old_sign_ins_sockets(site):
    member, second = site.member(), Visitor(site.server)
    second.sign_in(member.name)
    socket = second.connect(member.create())
    change = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    member.browser.submit("/accounts/password/change/", **change)
    assert socket.close_code() == 4401
    assert second.get("/api/v1/me/").status_code == 401
    assert member.browser.id == member.id


def test_a_revoked_token_stops_at_once(site):
    member = site.member()
    socket, page = member.lobby(), member.browser.get("/me/tokens/").text
    assert member.token not in page
    revoke = re.search(r'name="revoke" value="(\d+)"', page)[1]
    site.member().browser.submit("/me/tokens/", revoke=revoke)
    assert member.get("me/")["id"] == member.id
    member.browser.submit("/me/tokens/", revoke=revoke)
    assert socket.close_code() == 4401
    assert member.get("me/", 401)["code"] == "unauthenticated"


def test_preferences_follow_the_account(site):
    member, elsewhere = site.member(), Visitor(site.server)
    member.browser.submit("/me/preferences/", skin="wood", theme="<script>")
    member.browser.submit("/language/", language="vi")
    page = elsewhere.sign_in(member.name).text
    assert re.search(r'<html lang="vi"[^>]* data-theme="auto"[^>]* data-skin="wood"', page)


def test_preferences_that_are_changed_in_quick_succession_are_all_kept(site):
    browser = site.member().browser
    chosen = {"skin": "wood", "theme": "dark", "motion": "reduced", "sound": "off", "pace": "fast"}
    with ThreadPoolExecutor(len(chosen)) as pool:
        list(pool.map(lambda k: browser.submit("/me/preferences/", **{k: chosen[k]}), chosen))
    page = browser.get("/").text
    assert [name for name, value in chosen.items() if f'data-{name}="{value}"' not in page] == []


def test_my_data_holds_my_games_and_no_secret(site):
    member = site.member()
    Match(site, [member, site.guest()]).play(SHORT_GAME)
    chatting(member).ask(say("xin chào"))
    reply = member.browser.get("/me/data/")
    data = reply.json()
    assert (data["account"]["username"], data["chat"][0]["text"]) == (member.name, "xin chào")
    assert [move["action"]["at"] for move in data["matches"][0]["moves"]] == SHORT_GAME.split()
    assert "md5$" not in reply.text


def test_my_data_tells_the_dice_and_keeps_the_other_fleet_hidden(site):
    member = site.member()
    pig = Match(site, [member, site.guest()], game="pig")
    rolled = pig.act(pig.state["to_act"][0], {"type": "roll"})["events"]
    ships = Match(site, [member, site.guest()], game="battleship")
    dice, sea = member.browser.get("/me/data/").json()["matches"]
    told = [event["text"] for event in dice["steps"][-1]["events"]]
    assert told == [event["text"] for event in rolled] != []
    assert sea["view"] == ships.state["view"] != ships[1].state["view"]


def test_deleting_an_account_keeps_its_matches_under_no_name(site):
    leaver, other = site.member(), site.member()
    finished = Match(site, [leaver, other], rated=True).play(SHORT_GAME)["match"]
    running, waiting = Match(site, [leaver, other]), leaver.create()
    running.play("h8 i9")
    assert leaver.browser.submit("/me/delete/", proof="wrong").status_code == 403
    assert "Your account is deleted." in leaver.browser.submit("/me/delete/", proof=PASSWORD).text

    assert running[0].close_code() == 4401
    assert running[1].finished()["result"]["winners"] == [1]
    assert other.look(running.room)["seats"][0]["name"] == "Anonymous"
    assert "rematch" not in other.look(running.room)["can"]
    assert other.look(waiting)["status"] == "finished"
    record = other.get(f"matches/{finished}/")
    assert (record["seats"][0]["name"], len(record["moves"])) == ("Anonymous", 9)
    assert other.get("me/")["ratings"]["caro"] == 984
    assert "Anonymous" in other.browser.get(f"/players/{other.id}/").text
    assert site.guest(leaver.name).id != leaver.id


def test_rooms_that_cannot_be_read_do_not_stop_a_deletion(site):
    site.expected_errors = True
    leaver = site.member()
    uninstalled, outdated = leaver.create(), leaver.create(bots=["easy"])
    match = leaver.look(outdated)["match"]
    site.sql(f"UPDATE games_room SET game = 'gone' WHERE id = '{uninstalled}'")
    site.sql(f"UPDATE games_match SET format_version = 0 WHERE id = '{match}'")
    for path in (f"rooms/{uninstalled}/", f"rooms/{outdated}/", f"matches/{match}/"):
        assert leaver.get(path, 404)["code"] == "not_found"
    assert "Your account is deleted." in leaver.browser.submit("/me/delete/", proof=PASSWORD).text
    # Other tests' lists of rooms would log it again.
    site.sql(f"UPDATE games_room SET status = 'finished', wake_at = NULL WHERE id = '{outdated}'")


def test_without_mail_or_google_the_pages_say_so(site):
    visitor = Visitor(site.server)
    assert "sends no mail" in visitor.get("/accounts/password/reset/").text
    assert "Google" not in visitor.get("/accounts/login/").text


def test_a_guest_signs_up_with_google_and_signs_in_with_it_elsewhere(make_site, backend):
    with google_settings() as google:
        site = make_site(**google, **backend()).start()
        visitor, elsewhere = Visitor(site.server), Visitor(site.server)
        room, name = visitor.create(), visitor.name
        assert "Continue with Google" in visitor.get("/accounts/login/").text
        form = visitor.submit("/accounts/google/login/")
        assert f'value="{name}"' in form.text
        visitor.submit(form.url.path, username=name, email="lan@example.org")
        elsewhere.submit("/accounts/google/login/")
    me = elsewhere.get("/api/v1/me/").json()
    assert (me["name"], me["guest"], elsewhere.connect(room).state["you"]) == (name, False, 0)


def test_idle_guests_expire_and_their_matches_stay(own_site):
    site, importer = own_site, Visitor(own_site.server)
    importer.submit("/imports/", text="h8")
    unused, named, veteran, member = site.guest(), site.guest("Lan"), site.guest(), site.member()
    match = Match(site, [veteran, member]).play(SHORT_GAME)["match"]
    kept = {named.name, veteran.name, member.name, importer.name}

    def names_after(days, gone):
        site.sql(f"UPDATE accounts_user SET seen_on = '{date.today() - timedelta(days)}'")
        site.server.kill()
        site.server.start()
        eventually(lambda: not site.sql(f"SELECT 1 FROM accounts_user WHERE id = {gone.id}"))
        return {name for (name,) in site.sql("SELECT username FROM accounts_user")}

    assert names_after(40, unused) == kept
    assert names_after(400, veteran) == {member.name}
    assert site.stranger().get(f"matches/{match}/")["seats"][0]["name"] == "Anonymous"
    assert site.guest(unused.name).name == unused.name


def test_generated_names_avoid_the_first_words_of_those_online(site):
    people = []
    for _ in range(20):
        people.append(site.guest())
        online(people[-1])
    assert len({person.name.split()[0] for person in people}) == 20
