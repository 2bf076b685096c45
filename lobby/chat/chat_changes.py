"""How a chat has changed between two readings, for each of its readers."""

from msgspec import Struct

from lobby.chat.messages import Arrivals, Line, Parcel, Transcript


class Renamed(Struct, frozen=True):
    user: int
    name: str


class Change(Struct, tag="chat_changed"):
    room: str | None
    #: The ids of lines that this reader is to see no more.
    removed: list[int]
    #: Earlier lines that were hidden from this reader.
    revealed: list[Line]
    renamed: list[Renamed]
    #: The users whose notices of coming in this reader is to see no more.
    unannounced: list[int]


def _differs(old: Parcel, new: Parcel | None) -> bool:
    return new is None or any(
        (old.hidden_from != new.hidden_from, old.withheld != new.withheld, old.line != new.line)
    )


def _altered(before: Transcript, after: Transcript) -> dict[int, tuple[Parcel, Parcel | None]]:
    pairs = ((key, old, after.get(key)) for key, old in sorted(before.items()))
    return {key: (old, new) for key, old, new in pairs if _differs(old, new)}


class Difference:
    def __init__(
        self,
        room_id: str | None,
        before: Transcript,
        after: Transcript,
        arrivals_before: Arrivals,
        arrivals_after: Arrivals,
    ) -> None:
        self.room_id = room_id
        self.altered = _altered(before, after)
        self.altered_arrivals = _altered(arrivals_before, arrivals_after)
        # A deletion brings older lines into the transcript, and those are no news.
        oldest = min(before, default=0)
        #: New lines whose news has not come.
        self.missed = [after[pk] for pk in sorted(after.keys() - before.keys()) if pk > oldest]

    def seen_by(self, user_id: int | None, language: str) -> Change | None:
        change = Change(self.room_id, [], [], [], [])
        names: dict[int, str] = {}
        for pk, (old, new) in self.altered.items():
            if new is None or not new.reaches(user_id):
                if old.reaches(user_id):
                    change.removed.append(pk)
            elif not old.reaches(user_id):
                change.revealed.append(new.line.in_language(language))
            elif old.line.name != new.line.name:
                names[new.line.user] = new.line.name
        for arriver, (old, new) in self.altered_arrivals.items():
            if not old.reaches(user_id):
                continue
            if new is None or not new.reaches(user_id):
                change.unannounced.append(arriver)
            elif old.line.name != new.line.name:
                names[arriver] = new.line.name
        change.renamed += map(Renamed, names, names.values())
        is_news = change.removed or change.revealed or change.renamed or change.unannounced
        return change if is_news else None
