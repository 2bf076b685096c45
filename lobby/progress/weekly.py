"""The table of this week's points."""

from datetime import date
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.capacity.prepared import prepared
from accounts.membership import meeting
from accounts.models import User
from lobby.class_lists.models import MadePlayer
from lobby.progress.models import Week
from lobby.progress.points import monday_of

#: Counting the players ahead of someone stops here.
LOWEST_PLACE = 1000


class Row(NamedTuple):
    #: Shared by those who are level. None below `LOWEST_PLACE`.
    place: int | None
    user: User
    points: int


def _ranked(monday: date, pupil_of: str | None, reader_id: int) -> QuerySet[Week]:
    weeks = Week.objects.filter(monday=monday, points__gt=0, user__is_active=True)
    weeks = weeks.exclude(user__is_bot=True)
    if pupil_of:
        weeks = weeks.filter(meeting.Circle(pupil_of=pupil_of).meets("user"))
    else:
        # A pupil whom a teacher entered by name has not chosen to be on the site's front page.
        entered = MadePlayer.objects.filter(user=OuterRef("user"), user__is_guest=True)
        weeks = weeks.filter(~Exists(entered) | Q(user=reader_id))
    return weeks.select_related("user").order_by("-points", "id")


@prepared
def _leaders(monday: date, pupil_of: str | None, length: int, *, reader_id: int) -> QuerySet[Week]:
    return _ranked(monday, pupil_of, reader_id)[:length]


@prepared
def _own(monday: date, pupil_of: str | None, *, reader_id: int) -> QuerySet[Week]:
    return _ranked(monday, pupil_of, reader_id).filter(user=reader_id)


def table(today: date, length: int, reader_id: int | None) -> list[Row]:
    """The leaders, and then the reader if they have points but are not among them."""
    which = monday_of(today), meeting.circle_of(reader_id).pupil_of
    leaders = _leaders(*which, length, reader_id=reader_id or 0)
    scores = [week.points for week in leaders]
    rows = [Row(scores.index(week.points) + 1, week.user, week.points) for week in leaders]
    may_be_below = len(rows) == length and all(row.user.pk != reader_id for row in rows)
    for own in _own(*which, reader_id=reader_id) if reader_id and may_be_below else ():
        ahead = _ranked(*which, own.user_id).filter(points__gt=own.points)[:LOWEST_PLACE].count()
        rows.append(Row(ahead + 1 if ahead < LOWEST_PLACE else None, own.user, own.points))
    return rows
