"""The pages of allauth's that behave differently here."""

from typing import Any

from allauth.account import views
from allauth.account.models import EmailConfirmationHMAC
from allauth.account.utils import perform_login
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts import moderation
from accounts.models import Credential, User
from accounts.refusals import Refusal

#: Longer than a sign-up waits for its hash.
_SIGN_UP_SECONDS = 120


class SignUp(views.SignupView):
    """A name can be taken while the password waits to be hashed."""

    def form_valid(self, form: Any) -> HttpResponse:
        name, password = form.cleaned_data["username"], form.cleaned_data["password1"]
        browser = Credential.digest_of(self.request.META.get("CSRF_COOKIE", ""))
        try:
            response = super().form_valid(form)
        except Refusal as refusal:
            if refusal.code != "name_taken":
                raise
        else:
            cache.set(f"signed-up:{self.user.pk}", browser, _SIGN_UP_SECONDS)
            return response
        holder = User.objects.filter(username__iexact=name).first()
        if (
            holder
            and holder.check_password(password)
            and cache.get(f"signed-up:{holder.pk}") == browser
        ):
            # The button was pressed twice, and the browser has dropped the first answer.
            return perform_login(self.request, holder, redirect_url=self.get_success_url())
        # A name that was only offered is replaced, and one that was chosen is shown as taken.
        form.full_clean()
        return super().form_valid(form) if form.is_valid() else self.form_invalid(form)


def confirm_email(request: HttpRequest, key: str) -> HttpResponse:
    """Takes the account as well as the mailbox, or a mistyped address would give it away."""
    confirmation = EmailConfirmationHMAC.from_key(key)
    if confirmation and confirmation.email_address.user_id != request.user.pk:
        name = confirmation.email_address.user.username
        advice = _("Sign in as {name} to confirm this address.")
        if request.user.is_authenticated:
            raise Refusal("forbidden", advice, name=name)
        messages.info(request, advice.format(name=name))
        return redirect_to_login(request.path)
    return views.confirm_email(request, key=key)


def sign_out(request: HttpRequest) -> HttpResponse:
    """To allauth a banned member is signed out already, yet their data is within reach."""
    banned = moderation.banned_user(request)
    if request.method == "POST" and banned and not banned.is_guest:
        request.session.flush()
    return views.logout(request)
