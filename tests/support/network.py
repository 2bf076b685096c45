"""A bad network between a page and its room socket."""

import json


class Wire:
    """Holds or drops frames. Pass `attach` to `open_page` as `prepare`."""

    def __init__(self):
        self.cut = self.holding = False
        self.states_to_drop = 0
        self.held, self.acts = [], []

    def attach(self, page):
        page.route_web_socket("**/ws/rooms/**", self._connect)

    def _connect(self, page_side):
        server_side = page_side.connect_to_server()
        self.hang_up = page_side.close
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
        if self.states_to_drop and json.loads(frame)["type"] == "state":
            self.states_to_drop -= 1
        elif not self.cut:
            page_side.send(frame)

    def release(self):
        self.holding = False
        while self.held:
            side, frame = self.held.pop(0)
            side.send(frame)
