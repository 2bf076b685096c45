"""Preferences, API tokens, and deleting an account."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views import i18n
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import names, preferences, removal
from accounts.capacity import limits
from accounts.membership import meeting
from accounts.models import ApiToken, User
from accounts.refusals import Refusal
from accounts.sign_in import guests

MAX_TOKENS = 20
_NEW_TOKEN_COOKIE, _NEW_TOKEN_SECONDS = "caro_new_token", 60


@require_POST
def become_guest(request: HttpRequest) -> HttpResponse:
    """For a first action that goes over a socket, which cannot set a cookie."""
    return HttpResponse(str(guests.acting_user(request).pk), "text/plain")


@require_POST
def save_preferences(request: HttpRequest) -> HttpResponse:
    preferences.save(guests.known_user(request), request.POST)
    return HttpResponse(status=204)


@require_POST
def set_language(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User):
        preferences.save(request.user, request.POST)
    return i18n.set_language(request)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def tokens(request: HttpRequest) -> HttpResponse:
    user = guests.known_user(request)
    own = ApiToken.objects.filter(user=user)
    if request.method == "POST" and "revoke" in request.POST:
        for token in own:
            if str(token.pk) == request.POST["revoke"]:
                token.delete()
                messages.success(request, _("That token no longer works."))
        return redirect("tokens")
    if request.method == "POST":
        if own.count() >= MAX_TOKENS:
            raise Refusal("rate_limited", _("You can have {most} tokens."), most=MAX_TOKENS)
        label = names.printable(request.POST.get("label", ""))[:60]
        # A redirect makes reloading harmless, and a cookie keeps the secret out of the database.
        onward = redirect("tokens")
        onward.set_cookie(
            _NEW_TOKEN_COOKIE,
            ApiToken.issue(user, label=label),
            max_age=_NEW_TOKEN_SECONDS,
            path=request.path,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Strict",
        )
        return onward
    secret = request.COOKIES.get(_NEW_TOKEN_COOKIE, "")
    is_own = secret and own.filter(digest=ApiToken.digest_of(secret)).exists()
    context = {"tokens": own.order_by("pk"), "secret": secret if is_own else ""}
    page = render(request, "accounts/tokens.html", context)
    if secret:
        page.delete_cookie(_NEW_TOKEN_COOKIE, request.path, samesite="Strict")
    return page


@require_http_methods(["GET", "HEAD", "POST"])
def delete_account(request: HttpRequest) -> HttpResponse:
    user = guests.data_owner(request)
    if meeting.class_of(user):
        # Or any child at a shared computer could erase a classmate's games and homework.
        raise Refusal("forbidden", _("Only a leader can take a pupil out of the class."))
    by_password, wrong = user.has_usable_password(), False
    if request.method == "POST":
        limits.spend("confirmations by user", user.pk)
        proof = request.POST.get("proof", "")
        wrong = not (
            user.check_password(proof) if by_password else names.key_of(proof) == user.name_key
        )
        if not wrong:
            removal.remove(user)
            request.session.flush()
            messages.success(request, _("Your account is deleted."))
            return redirect("/")
    context = {"by_password": by_password, "wrong": wrong}
    return render(request, "accounts/delete.html", context, status=403 if wrong else 200)
