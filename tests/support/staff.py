from functools import cache

from tests.support.clients import Visitor

NAME, PASSWORD = "Trọng tài", "correct horse battery"


@cache
def make_staff(site):
    made = site.manage(
        "createsuperuser",
        "--noinput",
        f"--username={NAME}",
        "--email=",
        DJANGO_SUPERUSER_PASSWORD=PASSWORD,
    )
    assert made.returncode == 0, made.stderr


def signed_in_staff(site):
    make_staff(site)
    staff = Visitor(site.server)
    staff.submit("/accounts/login/", login=NAME.upper(), password=PASSWORD)
    return staff
