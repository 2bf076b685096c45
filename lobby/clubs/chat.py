"""A club's own chat, what can be said in its rooms, and keeping pupils out of the lobby's."""

from accounts.membership import meeting
from accounts.membership.models import Club, Member
from accounts.speech.modes import Speech
from games.models import Room
from lobby.chat import chat_feed, messages, places
from lobby.clubs import finding

KIND = "club"


def key_of(club_id: str) -> str:
    return f"{KIND}:{club_id}"


def _speech(club_id: str) -> str:
    mode = Club.objects.filter(pk=club_id).values_list("speech", flat=True).first()
    return mode or Speech.NOTHING


class ClubChat(places.Place):
    kind = KIND

    def readers(self, id: str) -> set[int]:
        return set(Member.objects.filter(club=id).values_list("user", flat=True))

    def speech(self, id: str) -> str:
        return _speech(id)

    def moderators(self, id: str) -> set[int]:
        return set(finding.leaders_of(id).values_list("user", flat=True))


places.register(ClubChat())


@places.speech_rule
def in_club_rooms(room: Room) -> str | None:
    return _speech(room.club) if room.club else None


@places.gate
def pupils_stay_in(key: str | None, user_id: int | None) -> None:
    if key is None:
        meeting.require_entry(user_id, None)


def changed(club_id: str, *, speech: bool = False) -> None:
    """After the commit."""
    chat_feed.chats_changed.send([key_of(club_id)])
    if speech:
        chat_feed.rules_changed()


def forget(club_id: str) -> None:
    messages.forget(key_of(club_id))
