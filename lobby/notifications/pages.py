from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.sign_in import guests
from lobby.notifications import opting_in, reading, wording
from lobby.notifications.delivery import devices, mail
from lobby.notifications.kinds import Kind
from lobby.notifications.models import Device, OptIn


@require_safe
@never_cache
def notifications(request: HttpRequest) -> HttpResponse:
    user_id = request.user.pk or 0
    listed = list(reading.newest_first(user_id)[: reading.MAX_LISTED])
    here = devices.of_browser(request).filter(user=user_id)
    context = {
        "notifications": [(each, wording.sentence(each)) for each in listed],
        "kinds": Kind.choices,
        "opt_in": opting_in.chosen_by(user_id),
        "address": mail.verified_address(user_id),
        "pushes_here": here.exists(),
        "pushes_elsewhere": Device.objects.filter(user=user_id).exclude(pk__in=here).exists(),
    }
    if listed and request.method == "GET":
        reading.mark_seen(user_id, listed[0].pk)
    return render(request, "notifications/page.html", context)


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    user = guests.known_user(request)
    if forget := request.POST.get("forget"):
        found = devices.of_browser(request) if forget == "here" else Device.objects.all()
        found.filter(user=user).delete()
    opting_in.choose(user.pk, "push", request.POST.getlist("push"))
    if mail.verified_address(user.pk):
        opting_in.choose(user.pk, "mail", request.POST.getlist("mail"))
    messages.success(request, _("Your choices are saved."))
    return redirect("notifications")


# A mail program posts here with no cookie, and the token is the proof.
@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """A GET changes nothing, since mail filters follow links. Its page posts by itself."""
    if (user_id := mail.user_of_token(token)) is None:
        raise Http404
    if is_done := request.method == "POST":
        OptIn.objects.filter(user=user_id).update(mail=[])
    return render(request, "notifications/unsubscribe.html", {"is_done": is_done})
