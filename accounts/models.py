"""Who someone is. A guest is a user with no password."""

import hashlib
import secrets
from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.lookups import Exact
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.generated_names import avatar_for


class NameField(models.CharField):
    """A name whose `iexact` compares keys, for Django's and allauth's sign-in and sign-up."""


@NameField.register_lookup
class SameName(Exact):
    lookup_name = "iexact"

    def __init__(self, column: Any, name: str) -> None:
        key_column = column.target.model._meta.get_field("name_key").get_col(column.alias)
        super().__init__(key_column, names.key_of(name))

    def get_rhs_op(self, connection: Any, rhs: str) -> str:
        return f"= {rhs}"


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username__iexact=username or "")


class User(auth.AbstractUser):
    username = NameField(
        _("name"),
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=names.VALIDATORS,
        error_messages={"unique": _("That name is taken.")},
    )
    name_key = models.TextField(unique=True, editable=False)
    is_guest = models.BooleanField(_("guest"), default=False)
    avatar = models.CharField(max_length=20, blank=True)
    first_name = last_name = None  # type: ignore[assignment]

    objects: ClassVar[UserManager] = UserManager()

    def save(self, *args: Any, **options: Any) -> None:
        self.username = names.tidy(self.username)
        self.name_key = names.key_of(self.username)
        self.avatar = self.avatar or avatar_for(self.username)
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = {*options["update_fields"], "name_key"}
        super().save(*args, **options)

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(username__iexact=self.username).exclude(pk=self.pk).exists():
            raise ValidationError({"username": _("That name is taken.")})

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
    def __str__(self) -> str:
        return f"API token {self.pk}"

    @classmethod
    def holder(cls, secret: str) -> User | None:
        return User.objects.filter(apitoken__digest=cls.digest_of(secret), is_active=True).first()


class TransferLink(Credential):
    """Signs a guest in on another browser, once."""

    destination = models.CharField(max_length=200, default="/")

    def __str__(self) -> str:
        return f"Transfer link {self.pk}"
