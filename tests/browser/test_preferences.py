from playwright.sync_api import expect

from tests.support.browsing.pages import NETWORK_NAME
from tests.support.waiting import eventually

#: As a cut network would, but without the browser's own line in the console.
FAIL_ONCE = """() => {
  const real = window.fetch;
  window.fetch = (address, options) => {
    if (address !== "/me/preferences/") return real(address, options);
    window.fetch = real;
    return Promise.reject(new TypeError("Failed to fetch"));
  };
}"""


def test_a_preference_chosen_offline_reaches_the_account_when_the_network_is_back(site, open_page):
    member = site.member().browser

    def sign_in(page):
        where = {"domain": NETWORK_NAME, "path": "/"}
        cookies = member.http.cookies.items()
        page.context.add_cookies([{"name": k, "value": v, **where} for k, v in cookies])

    page = open_page("/me/", prepare=sign_in)
    page.evaluate(FAIL_ONCE)
    page.locator('input[name="theme"][value="dark"]').check(force=True)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.evaluate("dispatchEvent(new Event('online'))")
    eventually(lambda: 'data-theme="dark"' in member.get("/me/").text)
