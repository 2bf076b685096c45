"""A visitor's own pages."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import moderation, names
from accounts.models import User
from accounts.pages import links
from accounts.preferences import PREFERENCES
from accounts.refusals import Refusal
from accounts.sign_in import guests, transfers


@require_http_methods(["GET", "HEAD", "POST"])
def settings_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" and (banned := moderation.banned_user(request)):
        return render(request, "accounts/banned.html", {"banned": banned})
    context: dict[str, object] = {
        "next": links.next_path(request),
        "longest_name": names.MAX_LENGTH,
        "preference_choices": PREFERENCES,
    }
    if request.method != "POST":
        return render(request, "accounts/settings.html", context)
    name = request.POST.get("name", "")
    try:
        if isinstance(user := request.user, User):
            guests.rename(user, name)
        else:
            user = guests.acting_user(request, name)
    except Refusal as refusal:
        context |= {"typed_name": name, "name_error": refusal.message}
        return render(request, "accounts/settings.html", context, status=refusal.status)
    messages.success(request, _("You are now {name}.").format(name=user.username))
    return redirect(links.next_path(request))


@require_POST
@never_cache
def make_transfer_link(request: HttpRequest) -> HttpResponse:
    destination = links.next_path(request)
    secret = transfers.issue(guests.acting_user(request), destination)
    url = links.shareable_url(request, reverse("transfer", args=[secret]))
    context = {
        "url": url,
        "qr_code": links.qr_code(url),
        "minutes": transfers.LIFETIME_MINUTES,
        "next": destination,
    }
    return render(request, "accounts/transfer_link.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def transfer(request: HttpRequest, secret: str) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/transfer.html", {"guest": transfers.find(secret).user})
    link = transfers.redeem(secret)
    guests.sign_in(request, link.user)
    return redirect(link.destination)
