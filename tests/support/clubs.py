"""A club, driven through the API."""

from uuid import uuid4

from tests.support.clients import Visitor


def unique(name):
    return f"{name} {uuid4().int % 10**8}"


class Club:
    def __init__(self, site, leader=None, **terms):
        self.site, self.leader = site, leader or site.member()
        self.name = terms.setdefault("name", unique("Club"))
        founded = self.leader.post("clubs/", terms, 201)
        self.id, self.url, self.code = founded["id"], founded["url"], founded["code"]
        self.path, self.chat = f"clubs/{self.id}/", f"club:{self.id}"

    def do(self, deed, person, status=None):
        """As the leader."""
        return self.leader.post(f"{self.path}members/", {"do": deed, "user": person.id}, status)

    def admit(self, person=None):
        person = person or self.site.member()
        if self.code:
            joined = person.post("clubs/join/", {"code": self.code})
        else:
            joined = person.post(f"{self.path}join/")
        if joined["you"] == "asking":
            self.do("accept", person)
        return person

    def cards(self, *names):
        return self.leader.post(f"{self.path}pupils/", {"names": names})[-len(names) :]

    def pupils(self, count):
        """Each has signed in by card in a browser, and has a token too."""
        return [self.sign_in(card) for card in self.cards(*map(unique, ["Pupil"] * count))]

    def sign_in(self, card):
        browser = Visitor(self.site.server)
        browser.submit("/card/", code=card["code"], confirmed="yes")
        return browser.program()

    def set_homework(self, **fields):
        """Returns its page's path."""
        usual = {"key": uuid4().hex[:13].translate(str.maketrans("0189", "wxyz")), "count": 2}
        usual |= {"title": "Bài 1", "rule": "freestyle", "kind": "fours", "level": 800}
        return self.leader.browser.submit(f"{self.url}homework/", **usual | fields).url.path
