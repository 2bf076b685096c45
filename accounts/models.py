"""Who someone is. A guest is a user with no password."""

import hashlib
import secrets
from collections.abc import Collection
from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Greatest, Least
from django.db.models.lookups import Exact
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import lookalikes, names, reserved_names
from accounts.capacity.prepared import prepared
from accounts.generated_names import avatar_for
from accounts.sign_in import passwords
from accounts.speech import word_filter

_MADE_FROM_THE_NAME = ("name_key", "search_key", "look_key", "caseless_look_key", "look_is_unique")


class NameField(models.CharField):
    """A name whose `iexact` compares keys, for Django's and allauth's sign-in and sign-up."""


@NameField.register_lookup
class SameName(Exact):
    lookup_name = "iexact"

    def __init__(self, column: Any, name: str) -> None:
        key_column = column.target.model._meta.get_field("name_key").get_col(column.alias)
        super().__init__(key_column, names.key_of(name))
        # Registered as `iexact`, but compiled as `exact`.
        self.lookup_name = "exact"


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username__iexact=username or "")

    def create_superuser(self, username: str, *args: Any, **fields: Any) -> "User":
        self.model(is_staff=True).check_name(username)
        return super().create_superuser(username, *args, **fields)

    def free_names(self, wanted: Collection[str], asker_id: int | None = None) -> list[str]:
        """Those that nobody else has, or has the like of."""
        keys = {name: (names.key_of(name), *lookalikes.keys_of(name)) for name in wanted}
        plain, look, caseless = ([own[index] for own in keys.values()] for index in range(3))
        holders = _name_keys_like(plain=plain, look=look, caseless=caseless, but=asker_id or 0)
        taken = {numbered for row in holders for numbered in enumerate(row)}
        return [name for name, own in keys.items() if taken.isdisjoint(enumerate(own))]


class User(auth.AbstractUser):
    username = NameField(
        _("name"),
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=names.VALIDATORS,
        error_messages={"unique": _("That name is taken.")},
    )
    name_key = models.TextField(unique=True, editable=False)
    search_key = models.TextField(editable=False)
    look_key = models.TextField(editable=False, db_index=True, default="")
    caseless_look_key = models.TextField(editable=False, db_index=True, default="")
    #: False for a name from before look-alikes were refused, which may share its keys.
    look_is_unique = models.BooleanField(editable=False, default=False)
    is_guest = models.BooleanField(_("guest"), default=False)
    is_bot = models.BooleanField(_("bot"), default=False, db_default=False, editable=False)
    avatar = models.CharField(max_length=20, blank=True)
    preferences = models.JSONField(default=dict, editable=False)
    seen_on = models.DateField(_("last seen"), default=timezone.localdate, db_index=True)
    #: That of their latest browser, for work that has no request to ask. Blank is the site's.
    time_zone = models.CharField(max_length=64, default="", db_default="", editable=False)
    #: A banned user is one who is not active.
    ban_reason = models.CharField(_("reason for the ban"), max_length=200, blank=True)
    muted_until = models.DateTimeField(_("muted until"), null=True, blank=True)
    #: Staff have marked them as a cheat, so every match that they play is casual.
    rated_closed = models.BooleanField(
        _("marked as a cheat"), default=False, db_default=False, editable=False
    )
    first_name = last_name = None  # type: ignore[assignment]

    objects: ClassVar[UserManager] = UserManager()

    class Meta(auth.AbstractUser.Meta):  # type: ignore[name-defined]
        constraints = [
            models.UniqueConstraint(
                fields=[key], condition=Q(look_is_unique=True), name=f"user_{key}_once"
            )
            for key in ("look_key", "caseless_look_key")
        ]

    def save(self, *args: Any, **options: Any) -> None:
        self.username = names.tidy(self.username)
        self.name_key = names.key_of(self.username)
        self.search_key = names.search_key_of(self.username)
        if (keys := lookalikes.keys_of(self.username)) != (self.look_key, self.caseless_look_key):
            (self.look_key, self.caseless_look_key), self.look_is_unique = keys, True
        self.avatar = self.avatar or avatar_for(self.username)
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = {*options["update_fields"], *_MADE_FROM_THE_NAME}
        if self._password is None or self.pk is None:
            super().save(*args, **options)
            return
        with transaction.atomic():
            # Whoever knew the old password may have made a token. A guest had none to know.
            ApiToken.objects.filter(user=self, user__is_guest=False).delete()
            super().save(*args, **options)

    @property
    def may_play_rated(self) -> bool:
        return not self.is_guest and not self.rated_closed

    @staticmethod
    def may_be_rated_together(users: Collection["User"]) -> bool:
        """Bots are rated only against bots."""
        return all(u.may_play_rated for u in users) and len({u.is_bot for u in users}) == 1

    def set_password(self, raw_password: str | None) -> None:
        """Waits its turn to hash, so never call this or `check_password` in a transaction."""
        if raw_password is None:
            self.set_unusable_password()
        else:
            self.password, self._password = passwords.hash_of(raw_password), raw_password

    def check_password(self, raw_password: str) -> bool:
        matches, is_outdated = passwords.verify(raw_password, self.password)
        if matches and is_outdated:
            # Unless the password has changed during the wait.
            row = User.objects.filter(pk=self.pk, password=self.password)
            if row.update(password=(renewed := passwords.hash_of(raw_password))):
                self.password = renewed
        return matches

    def get_absolute_url(self) -> str:
        return f"/players/{self.pk}/"

    def mark_seen(self) -> None:
        if self.seen_on != timezone.localdate():
            User.objects.filter(pk=self.pk).update(seen_on=timezone.localdate())

    def move_to_zone(self, name: str) -> None:
        if name and name != self.time_zone:
            self.time_zone = name
            User.objects.filter(pk=self.pk).update(time_zone=name)

    def check_name(self, name: str) -> None:
        """Raises `ValidationError` unless this user may take the name, or has it already."""
        name = names.tidy(name)
        if self.pk and User.objects.filter(pk=self.pk, username=name).exists():
            return
        if self.is_bot and not name.endswith(reserved_names.BOT_LABEL):
            raise ValidationError(_("A bot's name must end in (BOT)."))
        own = name.removesuffix(reserved_names.BOT_LABEL) if self.is_bot else name
        if reserved_names.is_reserved(own, for_staff=self.is_staff):
            raise ValidationError(_("That name is kept for the site's own use."))
        word_filter.validate_clean(name)
        if not User.objects.free_names([name], self.pk):
            if User.objects.filter(username__iexact=name).exclude(pk=self.pk).exists():
                raise ValidationError(_("That name is taken."))
            raise ValidationError(_("That name looks too much like another player's."))

    def clean(self) -> None:
        super().clean()
        try:
            self.check_name(self.username)
        except ValidationError as error:
            raise ValidationError({"username": error}) from None

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return names.tidy(username) if isinstance(username, str) else username

    def get_full_name(self) -> str:
        return self.username

    get_short_name = get_full_name


class Credential(models.Model):
    """A random secret of which only the hash is kept."""

    digest = models.CharField(max_length=64, unique=True, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True

    @staticmethod
    def digest_of(secret: str) -> str:
        return hashlib.sha256(secret.encode(errors="replace")).hexdigest()

    @classmethod
    def issue(cls, user: User, **fields: Any) -> str:
        secret = secrets.token_urlsafe(24)
        cls._default_manager.create(digest=cls.digest_of(secret), user=user, **fields)
        return secret


class ApiToken(Credential):
    label = models.CharField(max_length=60, blank=True)

    def __str__(self) -> str:
        return f"API token {self.pk}"


class ClientSignIn(Credential):
    """A sign-in by a program that keeps two tokens. `digest` is of the one that renews both."""

    session_digest = models.CharField(max_length=64, unique=True, editable=False)
    #: Ties it to the password, so that changing that ends it.
    password_mark = models.CharField(max_length=64, editable=False)
    renewed_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Client sign-in {self.pk}"


class TransferLink(Credential):
    """Signs a guest in on another browser, once."""

    destination = models.CharField(max_length=200, default="/")

    def __str__(self) -> str:
        return f"Transfer link {self.pk}"


class Friendship(models.Model):
    """A request, until it is accepted."""

    asker = models.ForeignKey(User, models.CASCADE, related_name="+")
    asked = models.ForeignKey(User, models.CASCADE, related_name="+")
    accepted = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Least("asker", "asked"), Greatest("asker", "asked"), name="friendship_once"
            ),
            models.CheckConstraint(condition=~Q(asker=F("asked")), name="friendship_of_two"),
        ]

    def __str__(self) -> str:
        return f"Friendship {self.pk}"

    def other_than(self, user_id: int) -> User:
        return self.asked if self.asker_id == user_id else self.asker


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="block_once"),
            models.CheckConstraint(condition=~Q(blocker=F("blocked")), name="block_of_another"),
        ]

    def __str__(self) -> str:
        return f"Block {self.pk}"


@prepared
def _name_keys_like(
    *, plain: list[str], look: list[str], caseless: list[str], but: int
) -> QuerySet[User, tuple[str, str, str]]:
    alike = Q(name_key__in=plain) | Q(look_key__in=look) | Q(caseless_look_key__in=caseless)
    holders = User.objects.filter(alike).exclude(pk=but)
    return holders.values_list("name_key", "look_key", "caseless_look_key")
