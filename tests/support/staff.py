from functools import cache

from tests.support.clients import PASSWORD, Visitor

NAME = "Trọng tài"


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
    staff.sign_in(NAME.upper())
    return staff


def admin_action(staff, model, action, row, **fields):
    return staff.submit(f"/admin/{model}/", action=action, _selected_action=row, **fields).text
