"""A player with a keyboard, who knows only what is announced and what has the focus."""

import re

#: The page's log keeps only the latest sentences.
RECORDER = """
    window.heard = [];
    addEventListener("DOMContentLoaded", () => {
      new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        heard.push(...added.map((node) => node.textContent));
      }).observe(document.querySelector("#announcements"), { childList: true });
    });
"""
FOCUS = "document.activeElement.ariaLabel ?? document.activeElement.textContent"


def record_announcements(page):
    """Pass this to `open_page` as `prepare`."""
    page.add_init_script(RECORDER)


class Listener:
    def __init__(self, page):
        self.page, self.read = page, 0

    @property
    def heard(self):
        return self.page.evaluate("heard")

    @property
    def focus(self):
        return self.page.evaluate(FOCUS)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def next(self):
        # A function, since the page's policy forbids evaluating an expression again and again.
        waits = self.page.wait_for_function("(n) => heard[n]", arg=self.read, polling=20)
        self.read += 1
        return waits.json_value()

    def hear(self, pattern):
        """Listens on until a sentence matches."""
        while not (found := re.search(pattern, self.next())):
            pass
        return found

    def ask(self, key):
        """The reply to a key, whatever was said before."""
        self.read = len(self.heard)
        self.press(key)
        return self.next()

    def type(self, key, text):
        self.press(key)
        self.page.wait_for_function("() => document.activeElement.matches('input')", polling=20)
        self.page.keyboard.type(text)
        self.press("Enter")

    def tab_to(self, name):
        for _ in range(40):
            self.press("Tab")
            if name in self.focus:
                return
        raise AssertionError(f"Tab never reaches {name}")
