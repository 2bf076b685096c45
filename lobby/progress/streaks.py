"""Days in a row, by the calendar of wherever the player is."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import QuerySet

from accounts.capacity.prepared import prepared
from accounts.pages.time_zones import zone_named
from lobby.progress.models import Day
from lobby.progress.points import monday_of

ONE_DAY = timedelta(days=1)


def date_in(zone: str, moment: datetime) -> date:
    return moment.astimezone(zone_named(zone)).date()


def _goes_on(last: Day, zone: str, moment: datetime) -> bool:
    """A flight east can skip a date, so a day is missed only if it is missed in both zones."""
    return min(date_in(zone, moment), date_in(last.time_zone, moment)) <= last.date + ONE_DAY


def fill(user_id: int, zone: str, moment: datetime) -> None:
    """Call this in a transaction that has locked the user."""
    days, today = Day.objects.filter(user=user_id), date_in(zone, moment)
    last = days.filter(date__lte=today).order_by("-date").first()
    if last and last.date == today:
        return
    streak = last.streak + 1 if last and _goes_on(last, zone, moment) else 1
    last = Day.objects.create(user_id=user_id, date=today, time_zone=zone, streak=streak)
    # A game's job may run after a later day has been filled.
    for later in days.filter(date__gt=today).order_by("date"):
        if later.date != last.date + ONE_DAY and later.streak == 1:
            break
        later.streak = last.streak + 1
        later.save(update_fields=["streak"])
        last = later


@dataclass(frozen=True)
class Streak:
    #: An empty today does not end it.
    length: int
    today: date
    #: At least those of this week.
    filled: Collection[date]

    @property
    def is_today_filled(self) -> bool:
        return self.today in self.filled

    @property
    def week(self) -> list[date]:
        return [monday_of(self.today) + n * ONE_DAY for n in range(7)]


@prepared
def _latest_days(*, user_id: int) -> QuerySet[Day]:
    # After a flight west, up to two filled days may lie ahead.
    return Day.objects.filter(user=user_id).order_by("-date")[:9]


def streak_of(user_id: int | None, zone: str, now: datetime) -> Streak:
    latest = _latest_days(user_id=user_id) if user_id else []
    length = latest[0].streak if latest and _goes_on(latest[0], zone, now) else 0
    return Streak(length, date_in(zone, now), {day.date for day in latest})
