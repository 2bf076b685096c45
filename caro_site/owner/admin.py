"""The site's settings, pages and invitations in the admin."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.entry import invitations
from caro_site.owner import dashboard
from caro_site.owner.forms import SettingsForm
from site_settings.current import site
from site_settings.models import Invitation, Page, SiteSettings


@admin.register(SiteSettings)
class SettingsAdmin(admin.ModelAdmin):
    form = SettingsForm
    readonly_fields = ("logo_now",)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        logo = ("logo_now", "new_logo", "remove_logo") if obj and obj.logo else ("new_logo",)
        return [
            (None, {"fields": ("name", *logo, "colour", "contact")}),
            (_("Safety"), {"fields": ("entry", "speech", "word_filter")}),
            (_("Language and games"), {"fields": ("language", "time_zone", "games")}),
        ]

    @admin.display(description=_("The logo now"))
    def logo_now(self, row: SiteSettings) -> str:
        return format_html('<img src="{}" alt="{}">', site().logo_url("header"), row.name)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        return SiteSettings.objects.first() or SiteSettings()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("admin:site_settings_sitesettings_change", SiteSettings.ID)

    def get_urls(self) -> list[URLPattern]:
        buttons = {"back-up": dashboard.back_up_now, "test-mail": dashboard.send_test_mail}
        own = [
            path(f"now/{name}/", self.admin_site.admin_view(view), name=name)
            for name, view in buttons.items()
        ]
        return [*own, *super().get_urls()]


@admin.register(Page)
class PageAdmin(admin.ModelAdmin):
    list_display = ("kind", "language")
    ordering = ("kind", "language")

    def formfield_for_dbfield(self, db_field: Any, request: Any, **options: Any) -> Any:
        if db_field.name == "text":
            options["help_text"] = _(
                "Markdown, without pictures or HTML. Anyone can read it, even on a closed site."
            )
        return super().formfield_for_dbfield(db_field, request, **options)

    def get_form(self, *args: Any, **options: Any) -> Any:
        form: Any = super().get_form(*args, **options)
        # In a plain form a Vietnamese letter takes up to 9 bytes of the 64 kB, and here 3.
        form.is_multipart = lambda form: True
        return form


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin):
    fields = ("note", "most_uses", "last_day")
    ordering = ("-pk",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Invitation]:
        usable = invitations.usable().filter(pk=OuterRef("pk"))
        return super().get_queryset(request).annotate(is_usable=Exists(usable))

    def get_list_display(self, request: HttpRequest) -> Any:
        @admin.display(description=_("link"))
        def link(row: Invitation) -> str:
            return invitations.link_for(request, row.code)

        return ("shown_code", link, "note", "works", "uses", "most_uses", "last_day")

    @admin.display(description=_("code"))
    def shown_code(self, row: Invitation) -> str:
        return invitations.as_shown(row.code)

    @admin.display(description=_("usable"), boolean=True)
    def works(self, row: Any) -> bool:
        return bool(row.is_usable)

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        obj.code = obj.code or invitations.new_code()
        # Someone may have signed up with it since the row was read.
        obj.save(update_fields=self.fields if change else None)
        if not site().needs_invitation:
            advice = _("Nobody needs a code until the site settings say “By invitation”.")
            messages.warning(request, advice)
