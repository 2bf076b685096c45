"""The admin as a whole: its title, its first page, and the permissions that a group can have."""

from typing import Any

import allauth.account.admin
import allauth.socialaccount.admin  # noqa: F401
from allauth.account.decorators import secure_admin_login
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, Permission
from django.utils.functional import lazy
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

import caro_site.owner.admin  # noqa: F401
from site_settings.current import site

# The admin's own sign-in form would bypass allauth's rate limits.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.site_header = admin.site.site_title = lazy(lambda: site().name, str)()
admin.site.index_title = _("Administration")
admin.site.index_template = "admin/dashboard.html"
# People manage their own addresses, and providers come from the settings.
admin.site.unregister([EmailAddress, SocialAccount, SocialApp, SocialToken, Group])

_VERBS = {"view": _("view"), "add": _("add"), "change": _("change"), "delete": _("delete")}
#: No page asks for any other.
_USEFUL = """
    view_user change_user delete_user view_report change_report delete_report
    view_case add_case change_case
    view_chatmessage delete_chatmessage view_word add_word change_word delete_word
    view_announcement add_announcement change_announcement delete_announcement
    view_room view_seat view_match change_match view_player view_move
    view_importedgame delete_importedgame view_review delete_review view_study delete_study
    view_tournament change_tournament delete_tournament
    view_job change_job delete_job
    change_sitesettings view_page add_page change_page delete_page
    view_invitation add_invitation change_invitation delete_invitation
"""


class PermissionsField(forms.ModelMultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def label_from_instance(self, obj: Any) -> str:
        """A permission's stored name is always English."""
        things = obj.content_type.model_class()._meta.verbose_name_plural
        return f"{capfirst(things)}: {_VERBS[obj.codename.partition('_')[0]]}"


class GroupForm(forms.ModelForm):
    permissions = PermissionsField(
        Permission.objects.filter(codename__in=_USEFUL.split()).select_related("content_type"),
        label=_("Permissions"),
        required=False,
    )


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin):
    form = GroupForm
    filter_horizontal = ()
