"""A newcomer opens an invitation on a slow connection, joins and moves, beside release 0.1.0.

python -m benchmarks.first_visit [--runs 5] [--list]
"""

import argparse
import json
import shutil
import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import httpx
from playwright.sync_api import Browser, sync_playwright
from websockets.sync.client import ClientConnection, connect

from benchmarks.clients.slow_link import SlowLink, slow_link
from benchmarks.peers import release
from benchmarks.servers import deployment
from tests.support.browsing.pages import BROWSERS, CHROMIUM_FLAGS, PHONE

SILENCE_SECONDS = 1.5

#: Acts the moment that it can, since driving the page from outside adds delays of its own.
NEWCOMER = """
const when = (selector, act) => {
  const watch = new MutationObserver(() => {
    const found = document.querySelector(selector);
    if (!found) return;
    watch.disconnect();
    requestAnimationFrame(() => setTimeout(act, 0, found));
  });
  watch.observe(document, { subtree: true, childList: true, attributes: true });
};
const note = (name) => sessionStorage.setItem(name, Date.now() / 1000);
when("#main:has(#welcome:not([hidden])):has(.cell) #dock .primary", (join) => {
  note("shown");
  join.click();
});
when("#main:has(.status.turn) [data-point=h8]", (point) => {
  note("playable");
  point.click();
  document.querySelector("#dock .primary")?.click();
});
"""


@contextmanager
def invitation(port: int) -> Iterator[tuple[str, ClientConnection]]:
    """The path of a room in which the guest will begin, and its host's socket."""
    with httpx.Client(base_url=f"http://127.0.0.1:{port}/api/v1/", trust_env=False) as api:
        host = {"Authorization": f"Bearer {api.post('guests/', json={}).json()['token']}"}
        room = api.post("rooms/", json={"game": "caro", "first": 1}, headers=host).json()["room"]
    address = f"ws://127.0.0.1:{port}/ws/rooms/{room}/"
    with connect(address, additional_headers=host, proxy=None) as socket:
        yield f"/rooms/{room}/", socket


def _list(link: SlowLink) -> None:
    for at, address in link.requests:
        print(f"  {at - link.requests[0][0]:.2f} {address}")


def look(browser: Browser, port: int, listing: bool) -> dict[str, float]:
    """All that the page and its service worker fetch, until they fall silent."""
    with invitation(port) as (path, _), slow_link(port) as link, browser.new_page(**PHONE) as page:
        page.goto(f"http://127.0.0.1:{link.port}{path}")
        link.await_silence(SILENCE_SECONDS)
    if listing:
        _list(link)
    files = [address for _, address in link.requests if not address.startswith("/ws/")]
    return {"requests": len(files), "kB": link.down.carried / 1000}


def play(browser: Browser, port: int, listing: bool) -> dict[str, float]:
    with (
        invitation(port) as (path, host),
        slow_link(port) as link,
        browser.new_page(**PHONE) as page,
    ):
        page.add_init_script(NEWCOMER)
        began = time.time()
        page.goto(f"http://127.0.0.1:{link.port}{path}", wait_until="commit")
        while not (json.loads(host.recv(30)).get("view") or {}).get("moves"):
            pass
        moved, noted = time.time(), page.evaluate("({ ...sessionStorage })")
    if listing:
        _list(link)
    return {
        "s until the board is shown": float(noted["shown"]) - began,
        "s until it can be played": float(noted["playable"]) - began,
        "s until the host has the move": moved - began,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--list", action="store_true", help="print each request")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        sites = [stack.enter_context(deployment(released=old)) for old in (False, True)]
        browser = stack.enter_context(sync_playwright()).chromium.launch(
            executable_path=next(filter(None, map(shutil.which, BROWSERS))), args=CHROMIUM_FLAGS
        )
        for site in sites:
            site.start("daphne")
        ports = [site.ports[0] for site in sites]
        # This also warms the servers up.
        today, old = (look(browser, port, arguments.list) for port in ports)
        runs = [[play(browser, p, arguments.list) for p in ports] for _ in range(arguments.runs)]
    for figures, played in zip((today, old), zip(*runs, strict=True), strict=True):
        figures |= {name: statistics.median(run[name] for run in played) for name in played[0]}
    for name, figure in today.items():
        print(f"{figure:.3g} {name}: {figure / old[name]:.2f}x {release.NAME}'s {old[name]:.3g}")


if __name__ == "__main__":
    main()
