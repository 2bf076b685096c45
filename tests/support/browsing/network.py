"""A bad network between a page and its room socket."""

import json

from tests.support.waiting import relayed_pages


class Wire:
    """Holds or drops frames. Pass `attach` to `open_page` as `prepare`."""

    def __init__(self):
        self.cut = self.holding = False
        self.states_to_drop = 0
        #: Frames of this type are lost on their way to the page.
        self.losing = None
        self.held, self.acts = [], []
        #: The type of each frame that reached the page, and of each that did not.
        self.delivered, self.lost = [], []
        self._deaf_side = None

    def attach(self, page):
        page.route_web_socket("**/ws/rooms/**", self._connect)
        relayed_pages.append(page)

    def _connect(self, page_side):
        server_side = page_side.connect_to_server()
        self._page_side = page_side
        page_side.on_message(lambda frame: self._upward(server_side, frame))
        server_side.on_message(lambda frame: self._downward(page_side, frame))

    def _upward(self, server_side, frame):
        if json.loads(frame)["type"] == "act":
            self.acts.append(json.loads(frame))
            if self.holding:
                self.held.append((server_side, frame))
                return
        if not self.cut:
            server_side.send(frame)

    def _downward(self, page_side, frame):
        kind = json.loads(frame)["type"]
        if self.states_to_drop and kind == "state":
            self.states_to_drop -= 1
        elif not self.cut and kind != self.losing and page_side is not self._deaf_side:
            page_side.send(frame)
            self.delivered.append(kind)
            return
        self.lost.append(kind)

    def deafen(self):
        """Nothing more reaches the page over this connection. The next one is sound."""
        self._deaf_side = self._page_side

    def hang_up(self):
        self._page_side.close()

    def release(self):
        self.holding = False
        while self.held:
            side, frame = self.held.pop(0)
            side.send(frame)
