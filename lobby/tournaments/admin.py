"""Staff find, rename, finish and delete tournaments, through the commands."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.refusals import Refusal
from games.presenting.translator import Translator
from games.rules.registry import all_games
from lobby.tournaments.commands import moderating, setting_up
from lobby.tournaments.models import Entry, Tournament


class NameForm(forms.ModelForm):
    def clean_name(self) -> str:
        try:
            return setting_up.checked_name(self.cleaned_data["name"])
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


@admin.register(Tournament)
class TournamentAdmin(admin.ModelAdmin):
    form = NameForm
    list_display = ("name", "founder", "title", "system", "status", "players", "private")
    list_filter = ("status", "private", "system")
    list_select_related = ("founder",)
    ordering = ("-created_at",)
    search_fields = ("name",)
    search_help_text = _("Part of its name, its code or id, or someone's whole name.")
    show_full_result_count = False
    readonly_fields = (
        *("code", "founder", "organisers", "title", "system", "status", "players", "private"),
        *("rated", "created_at", "starts_at", "started_at", "ended_at"),
    )
    fields = ("name", *readonly_fields)
    actions = ("finish",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tournament]:
        return super().get_queryset(request).annotate(entered=Count("entries"))

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        if not (term := names.printable(search_term)):
            return queryset, False
        key = names.key_of(term)
        entered = Entry.objects.filter(user__name_key=key).values("tournament")
        organised = Tournament.objects.filter(organisers__name_key=key).values("pk")
        by_person = Q(pk__in=entered) | Q(pk__in=organised)
        by_itself = Q(name__icontains=term) | Q(code=term.upper()) | Q(pk=term)
        return queryset.filter(by_itself | by_person), False

    @admin.display(description=_("game"))
    def title(self, tournament: Tournament) -> str:
        game = all_games().get(tournament.game)
        return Translator().say(game.name) if game else tournament.game

    @admin.display(description=_("players"), ordering="entered")
    def players(self, tournament: Any) -> int:
        return int(tournament.entered)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Tournament | None = None) -> bool:
        is_installed = obj is None or obj.game in all_games()
        return is_installed and super().has_change_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: Tournament, form: Any, change: bool) -> None:
        moderating.rename(obj.pk, obj.name)

    @admin.action(description=_("Finish now"), permissions=["change"])
    def finish(self, request: HttpRequest, tournaments: QuerySet[Tournament]) -> None:
        for tournament in tournaments:
            try:
                moderating.finish(tournament.pk)
            except Refusal as refusal:
                messages.warning(request, f"{tournament}: {refusal.message}")
            else:
                self.log_change(request, tournament, "Finished.")
                messages.success(request, _("Done for {name}.").format(name=tournament))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Without the thousands of entries and pairings that go with them."""
        listed = [str(tournament) for tournament in objs]
        return listed, {Tournament._meta.verbose_name_plural: len(listed)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Tournament) -> None:
        moderating.delete(obj.pk)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Tournament]) -> None:
        for tournament in queryset:
            moderating.delete(tournament.pk)
