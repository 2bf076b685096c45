"""Giving points and taking them back. Call these in a transaction that has locked the user."""

from datetime import date, timedelta

from django.db.models import F

from lobby.progress.models import Award, Week


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def _add_to_week(award: Award, points: int) -> None:
    if award.date and points:
        whose = {"user_id": award.user_id, "monday": monday_of(award.date)}
        if not Week.objects.filter(**whose).update(points=F("points") + points):
            Week.objects.create(**whose, points=points)


def find(user_id: int, kind: Award.Kind, subject: str) -> Award | None:
    return Award.objects.filter(user=user_id, kind=kind, subject=subject).first()


def give(award: Award, most_a_day: int | None = None) -> None:
    """Past the limit for its kind and opponents, it is stored with no points."""
    alike = Award.objects.filter(
        user=award.user_id, date=award.date, kind=award.kind, opponents=award.opponents
    )
    if most_a_day and alike.filter(points__gt=0).count() >= most_a_day:
        award.points = 0
    award.save()
    _add_to_week(award, award.points)


def take_back(award: Award) -> None:
    _add_to_week(award, -award.points)
    award.delete()
