"""Staff find, reword and delete clubs, and name a leader for one that has lost its own."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.friends import lock_users
from accounts.membership.models import Club, Member
from accounts.models import User
from accounts.refusals import Refusal
from lobby.clubs import chat, finding, founding, joining


class ClubForm(forms.ModelForm):
    new_leader = forms.CharField(
        label=_("Name a leader"), required=False, help_text=_("The name of an account.")
    )

    def clean_new_leader(self) -> User | None:
        if not (name := self.cleaned_data["new_leader"]):
            return None
        accounts = User.objects.filter(is_guest=False, is_active=True)
        if user := accounts.filter(username__iexact=name).first():
            return user
        raise forms.ValidationError(_("There is no such player."))


@admin.register(Club)
class ClubAdmin(admin.ModelAdmin):
    form = ClubForm
    list_display = ("name", "entry", "leaders", "size", "pupils", "created_at")
    ordering = ("-created_at",)
    search_fields = ("name",)
    readonly_fields = ("entry", "leaders", "size", "pupils", "created_at")
    fields = ("name", "about", "speech", *readonly_fields, "new_leader")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        pupils = Count("members", Q(members__role=Member.Role.PUPIL))
        return super().get_queryset(request).annotate(size=Count("members"), pupils=pupils)

    @admin.display(description=_("Leaders"))
    def leaders(self, club: Club) -> str:
        return ", ".join(finding.leaders_of(club.pk).values_list("user__username", flat=True))

    @admin.display(description=_("Members"), ordering="size")
    def size(self, club: Any) -> int:
        return int(club.size)

    @admin.display(description=_("Pupils"), ordering="pupils")
    def pupils(self, club: Any) -> int:
        return int(club.pupils)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        obj.save(update_fields=["name", "about", "speech"])
        transaction.on_commit(lambda: chat.changed(obj.pk, speech=True))
        if (user := form.cleaned_data["new_leader"]) is None:
            return
        try:
            with finding.locked(obj.pk) as club:
                if lock_users([user.pk]) and not finding.role_in(club, user.pk):
                    joining.admit(club, user.pk)
                joining.appoint(club, user.pk, Member.Role.LEADER)
        except Refusal as refusal:
            messages.error(request, refusal.message)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        pupils = Member.objects.filter(club__in=[club.pk for club in objs], role=Member.Role.PUPIL)
        counts = {Club._meta.verbose_name_plural: len(objs), _("Pupils"): pupils.count()}
        return [str(club) for club in objs], counts, set(), []

    def delete_model(self, request: HttpRequest, obj: Club) -> None:
        # Pupils leave their rooms through the writer, which this view's transaction would block.
        transaction.on_commit(partial(founding.delete, obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club in queryset:
            self.delete_model(request, club)
