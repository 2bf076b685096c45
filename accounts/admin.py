from datetime import date, timedelta
from typing import Any

from allauth.account.models import EmailAddress
from django import forms
from django.contrib import admin, messages
from django.contrib.admin import helpers
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm
from django.contrib.auth.hashers import make_password
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts import moderation, names, removal, signals
from accounts.mail import outbox
from accounts.models import User
from accounts.sign_in import guests, passwords

_HASHED = "caro.hashed_password"


def _overrule_other_names(user: User) -> None:
    transaction.on_commit(lambda: signals.name_overruled.send(User, user=user))


def _give_new_name(user: User) -> None:
    guests.save_with_generated_name(user)
    _overrule_other_names(user)


def link_if_open(request: HttpRequest, model: type[Model], pk: object, text: object) -> str:
    """To a row's page in the admin, or the text alone for someone who may not see that page."""
    if not admin.site.get_model_admin(model).has_view_or_change_permission(request):
        return format_html("{}", text)
    page = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_change", args=[pk])
    return format_html('<a href="{}">{}</a>', page, text)


class SanctionForm(helpers.ActionForm):
    reason = forms.CharField(label=_("Reason for a ban:"), max_length=200, required=False)


class Sanctions(admin.ModelAdmin):
    """Actions on the people whom the chosen rows stand for."""

    action_form = SanctionForm
    actions = ("mute_for_a_day", "mute_for_a_month", "ban", "give_new_name", "pardon")

    def people(self, rows: QuerySet[Any]) -> list[User]:
        return list(rows)

    def has_sanction_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_user")

    def sanction(self, request: HttpRequest, rows: QuerySet[Any], what: str, deed: Any) -> None:
        if not rows.exists():
            messages.warning(request, _("There is no such player."))
        for user in self.people(rows):
            if user.is_staff:
                messages.warning(
                    request, _("{name} is staff, and was left alone.").format(name=user)
                )
                continue
            deed(user)
            self.log_change(request, user, what)
            messages.success(request, _("Done for {name}.").format(name=user))

    @admin.action(description=_("Mute for a day"), permissions=["sanction"])
    def mute_for_a_day(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self.sanction(request, rows, "Muted.", lambda user: moderation.mute(user, timedelta(1)))

    @admin.action(description=_("Mute for 30 days"), permissions=["sanction"])
    def mute_for_a_month(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self.sanction(request, rows, "Muted.", lambda user: moderation.mute(user, timedelta(30)))

    @admin.action(description=_("Ban"), permissions=["sanction"])
    def ban(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        reason = request.POST.get("reason", "").strip()
        self.sanction(request, rows, "Banned.", lambda user: moderation.ban(user, reason))

    @admin.action(description=_("Replace the name with a generated one"), permissions=["sanction"])
    def give_new_name(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self.sanction(request, rows, "Renamed.", _give_new_name)

    @admin.action(description=_("Lift any ban or mute"), permissions=["sanction"])
    def pardon(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self.sanction(request, rows, "Pardoned.", moderation.pardon)


class PasswordForm(AdminPasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if switch := self.fields.get("usable_password"):
            # Django's own text cannot be translated.
            switch.help_text = _("If this is disabled, the present password is erased.")


class NewUserForm(AdminUserCreationForm):
    hashed = ""

    def set_password_and_save(self, user: User, *args: Any, **options: Any) -> User:
        user.password = (
            self.hashed if self.cleaned_data["set_usable_password"] else make_password(None)
        )
        return user


def _outranks(user: User | None, request: HttpRequest) -> bool:
    """Or a moderator could rename or delete a superuser."""
    return user is not None and user.is_staff and not request.user.is_superuser


def is_own_matter(user_id: int | None, request: HttpRequest) -> bool:
    """A moderator must not close or delete what is held against them."""
    return user_id == request.user.pk and not request.user.is_superuser


@admin.register(User)
class UserAdmin(Sanctions, auth_admin.UserAdmin):
    add_form, change_password_form = NewUserForm, PasswordForm
    list_display = ("username", "is_guest", "is_staff", "is_active", "muted_until", "last_day")
    list_filter = ("is_guest", "is_staff", "is_active")
    search_fields = ("search_key", "email")
    ordering = ("-id",)
    show_full_result_count = False
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "is_guest")}),
        (_("Sanctions"), {"fields": ("is_active", "ban_reason", "muted_until")}),
        (_("Permissions"), {"fields": ("is_staff", "is_superuser", "groups")}),
        (_("Important dates"), {"fields": ("last_day", "date_joined")}),
    )

    @admin.display(description=_("last seen (UTC day)"), ordering="seen_on")
    def last_day(self, user: User) -> date:
        """Only the day is stored, so it cannot be put in the reader's zone as other dates are."""
        return user.seen_on

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        fixed = ["is_guest", "is_active", "last_day", "date_joined"]
        powers = ["email", "is_staff", "is_superuser", "groups"]
        return fixed if request.user.is_superuser else fixed + powers

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        fieldsets = super().get_fieldsets(request, obj)
        if obj is None or request.user.is_superuser:
            return fieldsets
        return [(None, {"fields": ("username", "email", "is_guest")}), *fieldsets[1:]]

    def add_view(self, request: HttpRequest, *args: Any, **options: Any) -> Any:
        """Django saves the form in a transaction, so the password is hashed ahead of that."""
        if request.method == "POST" and self.has_add_permission(request):
            request.META[_HASHED] = passwords.hash_of(request.POST.get("password1", ""))
        return super().add_view(request, *args, **options)

    def get_form(self, request: HttpRequest, *args: Any, **options: Any) -> Any:
        # Django's own text advises unticking it, which only a ban does here.
        options["help_texts"] = {"is_active": ""}
        form: Any = super().get_form(request, *args, **options)
        form.hashed = request.META.get(_HASHED, "")
        return form

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:
        """Or whoever may mute a member could also sign in as them."""
        if not request.user.is_superuser:
            raise PermissionDenied
        return super().user_change_password(request, id, form_url)

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_change_permission(request, obj) and not _outranks(obj, request)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not _outranks(obj, request)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Names the people alone, and not each token, rating and message that goes with them."""
        people = list(objs)
        allowed = all(self.has_delete_permission(request, user) for user in people)
        users = str(self.opts.verbose_name_plural)
        return (
            [str(user) for user in people],
            {users: len(people)},
            set() if allowed else {users},
            [],
        )

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return super().get_search_results(request, queryset, names.search_key_of(search_term))

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        """Reset links stop going to the old address, and reach the new one once it is confirmed."""
        obj.email = obj.email.lower()
        super().save_model(request, obj, form, change)
        if change and "username" in form.changed_data:
            _overrule_other_names(obj)
        if "email" in form.changed_data:
            EmailAddress.objects.filter(user=obj).delete()
            if obj.email:
                address = EmailAddress.objects.create(user=obj, email=obj.email, primary=True)
                outbox.queue(outbox.Kind.CONFIRMATION, address)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        removal.remove(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            removal.remove(user)
