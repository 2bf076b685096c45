"""A browser, through real proxies with TLS that run the files in deploy/."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browsing.pages import await_turn, eventually_on, spoken, stones, trade_moves
from tests.support.clients import PASSWORD, http_client
from tests.support.servers.services import Apache, Caddy, Nginx

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
def page(browser):
    context = browser.new_context(ignore_https_errors=True)
    yield context.new_page()
    context.close()


@pytest.mark.parametrize("kind", [Caddy, Nginx, Apache])
def test_one_setting_makes_a_tls_proxy_work_and_a_typo_is_named(kind, make_site, backend, page):
    site, proxy = make_site(**backend()).start(), kind()
    member, rival = site.member(), site.guest()

    def serve_as(url):
        site.stop()
        site.environment["CARO_PUBLIC_URL"] = url
        site.server.start()

    serve_as(proxy.url)
    with proxy.before(site.server):
        with http_client(f"http://127.0.0.1:{proxy.plain_port}") as plain:
            onward = plain.get("/", headers={"Host": proxy.name}).headers["Location"]
        assert onward == f"{proxy.url}/"
        room = rival.create(first=1)
        socket = rival.connect(room)
        page.goto(f"http://{proxy.name}:{proxy.plain_port}/accounts/login/?next=/rooms/{room}/")
        page.locator("[name=login]").fill(member.name)
        page.locator("[name=password]").fill(PASSWORD)
        page.locator("[name=password]").press("Enter")
        page.wait_for_url(f"{proxy.url}/rooms/{room}/")
        page.locator("#dock .primary").click()
        await_turn(page)
        socket.sync()
        trade_moves(page, socket, "h8 a1 i8")
        expect(stones(page)).to_have_count(3)
        assert socket.state["seats"][1]["name"] == member.name
        assert all(cookie["secure"] for cookie in page.context.cookies())
        direct = f"https://127.0.0.1:{proxy.port}"
        with httpx.Client(base_url=direct, verify=proxy.trust, trust_env=False) as client:
            named = {
                "headers": {"Host": f"{proxy.name}:{proxy.port}"},
                "extensions": {"sni_hostname": proxy.name},
            }
            replies = [client.get(path, **named) for path in ("/healthz", "/metrics")]
            assert [reply.status_code for reply in replies] == [200, 404]
            assert "Content-Security-Policy" not in replies[1].headers, "Caro was asked"
        assert "CARO_PUBLIC_URL" not in site.log

        page.goto("about:blank")
        serve_as(proxy.url.replace("caro", "crao"))
        assert page.goto(proxy.url).status == 400
        assert f"'{proxy.name}:{proxy.port}', because CARO_PUBLIC_URL is https://crao" in site.log
        assert "Traceback" not in site.log


def test_a_proxy_that_blocks_sockets_is_named_on_the_page_until_it_is_mended(site, page):
    proxy = Nginx()
    with proxy.before(site.server, {"proxy_set_header Upgrade $http_upgrade;": ""}):
        page.goto(proxy.url)
        notice = page.locator("#blocked")
        expect(notice).to_contain_text("pass the Upgrade and Connection headers", timeout=30_000)
        expect(notice).to_be_visible()
        assert notice.text_content() in spoken(page)
        proxy.stop()
        proxy.before(site.server).start()
        expect(notice).to_be_hidden(timeout=30_000)


def test_a_site_that_is_down_is_not_taken_for_a_blocking_proxy(site, page):
    probes = []
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    page.route("**/healthz", lambda route: (route.fulfill(status=502), probes.append(route)))
    page.goto(site.server.url)
    eventually_on(page, lambda: len(probes) >= 3)
    expect(page.locator("#blocked")).to_have_text("Connection lost. Reconnecting…")
