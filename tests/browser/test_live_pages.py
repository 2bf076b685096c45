"""Pages that follow what happens elsewhere, and say when they could not reach the site."""

from playwright.sync_api import expect

from tests.support.browsing.pages import button, eventually_on
from tests.support.clients import Match
from tests.support.lobby import chatting, say, signed_in_as, texts
from tests.support.staff import admin_action, signed_in_staff
from tests.support.waiting import relayed_pages


class LobbyWire:
    """Once `cut`, frames vanish until the page connects again."""

    def __init__(self):
        self.cut = False
        self.heard = []

    def attach(self, page):
        page.route_web_socket("**/ws/lobby/**", self._connect)
        relayed_pages.append(page)

    def _connect(self, page_side):
        self.cut, server_side = False, page_side.connect_to_server()
        page_side.on_message(lambda frame: self.cut or server_side.send(frame))
        server_side.on_message(lambda frame: self.cut or self._deliver(page_side, frame))

    def _deliver(self, page_side, frame):
        self.heard.append(frame)
        page_side.send(frame)


def test_the_friends_page_and_a_profile_follow_a_request(site, open_page):
    one, other = site.member(), site.member()
    friends = open_page("/friends/", prepare=signed_in_as(one))
    profile = open_page(f"/players/{other.id}/", prepare=signed_in_as(one))
    one.browser.relate(other, "befriend")
    for page in (friends, profile):
        expect(button(page, "Withdraw request")).to_be_visible()
    other.browser.relate(one, "befriend")
    expect(button(profile, "Remove friend")).to_be_visible()
    expect(button(friends, "Withdraw request")).to_have_count(0)
    other.browser.relate(one, "part")
    other.browser.relate(one, "befriend")
    expect(button(friends, "Accept")).to_be_visible()
    profile.close()
    admin_action(signed_in_staff(site), "accounts/user", "delete_selected", other.id, post="yes")
    expect(button(friends, "Accept")).to_have_count(0)


def test_a_button_that_the_page_could_not_update_changes_nothing(site, open_page):
    one, other = site.member(), site.member()
    one.browser.relate(other, "befriend")
    page = open_page("/friends/", prepare=signed_in_as(one))
    page.route("**/friends/", lambda route: route.fallback() if is_page(route) else None)
    other.browser.relate(one, "befriend")
    button(page, "Withdraw request").click()
    expect(page.locator(".messages")).to_contain_text("nothing was changed")
    expect(page.locator("#friends")).to_contain_text(other.name)


def is_page(route):
    return route.request.is_navigation_request()


def test_your_games_follow_the_moves(site, open_page):
    member = site.member()
    page = open_page(prepare=signed_in_as(member))
    expect(page.locator("#yours")).to_be_hidden()
    match = Match(site, [member, site.guest()])
    expect(page.locator("#yours .go")).to_have_text("Your turn")
    match.play("h8")
    expect(page.locator("#yours .go")).to_have_text("Resume")


def test_an_open_chat_drops_restores_and_renames_lines_in_place(site, open_page):
    reader, rude, kind = site.member(), site.member(), site.guest()
    room = kind.create()
    page = open_page(f"/rooms/{room}/", prepare=signed_in_as(reader))
    for person, text in ((rude, "first"), (kind, "second")):
        person.lobby().ask(say(text, room))
    lines = page.locator("#chat .lines p > bdi")
    expect(lines).to_have_text(["first", "second"])
    reader.browser.relate(rude, "block")
    expect(lines).to_have_text(["second"])
    reader.browser.relate(rude, "unblock")
    expect(lines).to_have_text(["first", "second"])
    admin_action(signed_in_staff(site), "accounts/user", "give_new_name", rude.id)
    expect(page.locator("#chat .lines a")).to_have_text([rude.get("me/")["name"], kind.name])


def test_an_open_chat_drops_the_notice_of_someone_who_is_blocked(site, open_page):
    reader, rude = site.member(), site.member()
    room = site.guest().create()
    page = open_page(f"/rooms/{room}/", prepare=signed_in_as(reader))
    rude.lobby().ask(say("hello", room))
    lines = page.locator("#chat .lines")
    expect(lines).to_contain_text("hello")
    chatting(rude, room)
    expect(lines).to_contain_text(f"{rude.name} came in")
    reader.browser.relate(rude, "block")
    expect(lines).not_to_contain_text(rude.name)


def behind_a_wire(open_page, member, path):
    wire = LobbyWire()

    def prepare(page):
        signed_in_as(member)(page)
        wire.attach(page)
        page.clock.install()

    return open_page(path, prepare=prepare), wire


def test_a_line_lost_in_a_silent_cut_is_handed_back(site, open_page):
    page, wire = behind_a_wire(open_page, site.member(), "/chat/")
    listener, field = chatting(site.stranger()), page.get_by_label("Message", exact=True)
    expect(page.locator("#people-online")).not_to_be_empty()
    wire.cut = True
    field.fill("anyone here?")
    field.press("Enter")
    page.clock.run_for(9000)
    expect(page.locator("#chat .error")).to_contain_text("may not have been sent")
    expect(field).to_have_value("anyone here?")
    eventually_on(page, lambda: not wire.cut)
    assert texts(listener) == []


def test_a_search_lost_in_a_silent_cut_is_sent_again(site, open_page):
    member = site.member()
    page, wire = behind_a_wire(open_page, member, "/")
    eventually_on(page, lambda: any('"search_rows"' in frame for frame in wire.heard))
    wire.cut = True
    page.get_by_role("button", name="Quick match").click()
    page.clock.run_for(9000)
    searching = f"SELECT 1 FROM lobby_seek WHERE user_id = {member.id}"
    eventually_on(page, lambda: site.sql(searching))
    button(page, "Cancel").click()
    eventually_on(page, lambda: not site.sql(searching))
