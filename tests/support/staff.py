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


def signed_in_moderator(site, *permissions):
    member = site.member()
    wanted = ", ".join(f"'{name}'" for name in permissions)
    site.sql(f"UPDATE accounts_user SET is_staff = true WHERE id = {member.id}")
    site.sql(
        "INSERT INTO accounts_user_user_permissions (user_id, permission_id)"
        f" SELECT {member.id}, id FROM auth_permission WHERE codename IN ({wanted})"
    )
    return member


def admin_action(staff, model, action, row, **fields):
    return staff.submit(f"/admin/{model}/", action=action, _selected_action=row, **fields).text
