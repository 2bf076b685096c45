from contextlib import suppress
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from django.contrib import messages
from django.contrib.auth.models import AnonymousUser
from django.db import DatabaseError, IntegrityError, transaction
from django.http import HttpRequest
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from accounts import moderation, names
from accounts.capacity import admission, limits
from accounts.entry import invitations
from accounts.mail import outbox
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in import guests
from site_settings.current import site

#: Pages show who is signed in, so these would only be noise.
_UNSAID = ("account/messages/logged_in.txt", "account/messages/logged_out.txt")


def _store_member(user: User) -> None:
    """Call in a transaction. A guest may have changed while their password was being hashed."""
    if user.pk is None:
        user.save()
        return
    stored = User.objects.select_for_update().filter(pk=user.pk).first()
    if stored is None:
        raise Refusal("unauthenticated", _("You were signed out."))
    if not stored.is_active:
        raise moderation.ban_refusal(stored.ban_reason)
    if not stored.is_guest:
        raise Refusal("name_taken", _("That name is taken."))
    user.save(update_fields=["username", "email", "password", "is_guest"])


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("That name and password do not match."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        if refusal := moderation.ban_on(request):
            raise refusal
        if hasattr(request, "pupil"):
            raise Refusal("forbidden", _("A pupil plays with their card, and cannot sign up."))
        return True

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = names.tidy(super().clean_username(username, shallow=True))
        guest = guests.guest_of(context.request)
        if not guest and guests.was_offered(context.request, name):
            return name if User.objects.free_names([name]) else guests.unused_name()
        (guest or User()).check_name(name)
        return name

    def new_user(self, request: HttpRequest) -> User:
        guest = guests.guest_of(request)
        user = User.objects.get(pk=guest.pk) if guest else User()
        user.is_guest = False
        return user

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        super().save_user(request, user, form, commit=False)
        try:
            with transaction.atomic():
                _store_member(user)
                if site().needs_invitation:
                    invitations.use(form.cleaned_data.get("invitation", ""))
        except IntegrityError:
            raise Refusal("name_taken", _("That name is taken.")) from None
        if user.username != (offered := names.tidy(form.data["username"])):
            note = _("Someone has just taken the name {offered}, so you are {name}.")
            messages.info(request, note.format(offered=offered, name=user.username))
        return user

    def format_email_subject(self, subject: str) -> str:
        return f"{site().name}: {subject}"

    def send_confirmation_mail(self, request: HttpRequest, confirmation: Any, signup: bool) -> None:
        limits.spend("address checks by user", confirmation.email_address.user_id)
        outbox.queue(outbox.Kind.CONFIRMATION, confirmation.email_address)

    def set_password(self, user: User, password: str) -> None:
        user.set_password(password)
        # The other fields may have changed while it waited for its turn to hash.
        try:
            user.save(update_fields=["password"])
        except DatabaseError:
            if User.objects.filter(pk=user.pk).exists():
                raise
            raise Refusal("unauthenticated", _("You were signed out.")) from None

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        limits.check("failed sign-ins by address", limits.address_of(request))
        super().pre_authenticate(request, **credentials)

    def authentication_failed(self, request: HttpRequest, **credentials: Any) -> None:
        with suppress(Refusal):
            limits.spend("failed sign-ins by address", limits.address_of(request))

    def respond_user_inactive(self, request: HttpRequest, user: User) -> Any:
        """They have proved who they are, so this browser may download or delete their data."""
        guests.sign_in(request, user)
        request.user = AnonymousUser()
        request.__dict__.pop("guest", None)
        return render(request, "accounts/banned.html", {"banned": user}, status=403)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth counts for each Host, which would give every port and alias its own attempts.
        return str(credentials.get("email", credentials.get("username", ""))).lower()

    def is_safe_url(self, url: str) -> bool:
        # allauth trusts ALLOWED_HOSTS, which is "*" until a public URL is set.
        return url_has_allowed_host_and_scheme(url, {context.request.get_host()})

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: Any = None,
        *args: Any,
        **more: Any,
    ) -> None:
        if message_template not in _UNSAID:
            super().add_message(request, level, message_template, *args, **more)


class SocialAdapter(DefaultSocialAccountAdapter):
    def new_user(self, request: HttpRequest, sociallogin: Any) -> User:
        return User()

    def get_requests_session(self) -> Any:
        session = super().get_requests_session()
        session.request = admission.waiting()(session.request)
        return session

    def populate_user(self, request: HttpRequest, sociallogin: Any, data: dict[str, Any]) -> Any:
        sociallogin.user.email = data.get("email") or ""
        return sociallogin.user

    def get_signup_form_initial_data(self, sociallogin: Any) -> dict[str, str]:
        return {"username": guests.shown_name(context.request), "email": sociallogin.user.email}

    def save_user(self, request: HttpRequest, sociallogin: Any, form: Any = None) -> Any:
        sociallogin.user = AccountAdapter().new_user(request)
        return super().save_user(request, sociallogin, form)
