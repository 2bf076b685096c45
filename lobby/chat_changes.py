"""How a chat has changed between two readings, for each of its readers."""

from msgspec import Struct

from lobby.chat import Line, Parcel, Transcript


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


def _differs(old: Parcel, new: Parcel | None) -> bool:
    return new is None or any(
        (old.hidden_from != new.hidden_from, old.banned != new.banned, old.line != new.line)
    )


class Difference:
    def __init__(self, room_id: str | None, before: Transcript, after: Transcript) -> None:
        self.room_id = room_id
        self.altered = {
            pk: (old, after.get(pk))
            for pk, old in sorted(before.items())
            if _differs(old, after.get(pk))
        }
        # A deletion brings older lines into the transcript, and those are no news.
        oldest = min(before, default=0)
        #: New lines whose news has not come.
        self.missed = [after[pk] for pk in sorted(after.keys() - before.keys()) if pk > oldest]

    def seen_by(self, user_id: int | None) -> Change | None:
        change = Change(self.room_id, [], [], [])
        names: dict[int, str] = {}
        for pk, (old, new) in self.altered.items():
            if new is None or not new.reaches(user_id):
                if old.reaches(user_id):
                    change.removed.append(pk)
            elif not old.reaches(user_id):
                change.revealed.append(new.line)
            elif old.line.name != new.line.name:
                names[new.line.user] = new.line.name
        change.renamed += map(Renamed, names, names.values())
        return change if change.removed or change.revealed or change.renamed else None
