"""Who may read a study, change it, and share it with whom."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import moderation
from accounts.membership import meeting
from accounts.membership.models import Member
from accounts.refusals import Refusal
from accounts.speech import word_filter
from accounts.speech.modes import Speech
from games.five.records.model import Record
from games.five.study import access
from games.five.study.models import Audience, Study
from site_settings.current import site


def _sharers() -> QuerySet[Member]:
    """Where members may not write freely, only leaders share: a comment is free text."""
    leads = Q(role=Member.Role.LEADER)
    is_free = site().speech == Speech.FREE
    return Member.objects.filter(leads | Q(club__speech=Speech.FREE) if is_free else leads)


def _heard() -> Q:
    """A muted author can go on writing, so nobody else reads their studies meanwhile."""
    return Q(owner__is_active=True) & ~Q(owner__muted_until__gt=timezone.now())


def of_clubs(user_id: int | None) -> QuerySet[Study]:
    """What others share with the user's clubs. It goes when its author may share there no more."""
    may_share = _sharers().filter(club=OuterRef("club"), user=OuterRef("owner"))
    own, role = Member.objects.filter(user=user_id), Member.Role
    # Nothing filters a comment, so a pupil and anyone but a leader exchange no studies.
    reaches = (
        Q(Exists(may_share.filter(role=role.LEADER)), club__in=own.values("club"))
        | Q(Exists(may_share), club__in=own.filter(role=role.LEADER).values("club"))
        | Q(
            Exists(may_share.filter(role=role.MEMBER)),
            club__in=own.filter(role=role.MEMBER).values("club"),
        )
    )
    shared = Study.objects.filter(reaches, _heard(), audience=Audience.CLUB)
    return shared.exclude(owner=user_id)


def may_read(study: Study, user_id: int | None) -> bool:
    if study.owner_id == user_id:
        return True
    if study.audience == Audience.LINK:
        meeting.require_entry(user_id, None)
        # Its author may have come into a class since they shared it.
        met = meeting.met_by(user_id, "owner")
        return Study.objects.filter(met, _heard(), pk=study.pk).exists()
    return of_clubs(user_id).filter(pk=study.pk).exists()


def _find(request: HttpRequest, study_id: str) -> Study:
    study = Study.objects.select_related("owner", "club").filter(pk=study_id).first()
    if study is None or not may_read(study, request.user.pk):
        raise Http404
    return study


def readable(request: HttpRequest, study_id: str) -> Study:
    """Closed during a timed game, as the analysis board is: a helper could be writing in it."""
    study = _find(request, study_id)
    access.check_not_playing(request)
    return study


def own(request: HttpRequest, study_id: str) -> Study:
    """Open during a game too, so that a page's last changes are not lost when one begins."""
    study = _find(request, study_id)
    if study.owner_id != request.user.pk:
        raise Refusal("forbidden", _("Only its author can change a study. Make a copy of it."))
    return study


def choices(user_id: int) -> list[tuple[str, str]]:
    """Each value is an audience, or a club's id."""
    offered = [(Audience.PRIVATE.value, _("Only me"))]
    places = _sharers().filter(user=user_id).order_by("club__name")
    clubs = list(places.values_list("club", "club__name"))
    if meeting.circle_of(user_id).pupil_of:
        return offered + [(pk, _("The leaders of {club}").format(club=name)) for pk, name in clubs]
    return [*offered, (Audience.LINK.value, _("Anyone with the link")), *clubs]


def names_in(record: Record) -> str:
    """All that the list of chapters may show of one."""
    return "\n".join((record.name, record.black, record.white, record.event, record.date))


def check_names(study: Study, *names: str) -> None:
    if study.audience != Audience.PRIVATE:
        word_filter.require_clean("\n".join(names))


def share(study: Study, choice: str) -> None:
    if choice not in dict(choices(study.owner_id)):
        raise Refusal("forbidden", _("You cannot share a study in that way."))
    if choice != Audience.PRIVATE:
        moderation.require_voice(study.owner)
    is_club = choice not in Audience.values
    study.audience, study.club_id = (Audience.CLUB, choice) if is_club else (choice, None)
    records = (chapter.record() for chapter in study.chapters.defer("tree"))
    check_names(study, study.name, *map(names_in, records))
    study.save(update_fields=["audience", "club"])
