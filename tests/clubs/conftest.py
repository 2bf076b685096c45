import pytest

from accounts.models import User
from lobby.clubs import founding, joining
from lobby.clubs.teaching import pupils


@pytest.fixture
def account(db, settings):
    settings.CARO_RATE_LIMITS = False
    return lambda name, **fields: User.objects.create(username=name, **fields)


@pytest.fixture
def teacher(account):
    return account("Cô Hạnh")


@pytest.fixture
def club(teacher):
    return founding.found(teacher, founding.ClubTerms("Lớp 7A", entry="open"))


@pytest.fixture
def member(club, account):
    user = account("Bác Ba")
    joining.join(club.pk, user)
    return user


@pytest.fixture
def add_pupils(club, teacher):
    return lambda *names: [made.user for made in pupils.add(club.pk, teacher, "", names)]
