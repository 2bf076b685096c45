"""What every API route shares: who is calling, strict JSON, and one shape of error."""

import logging
from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from django.db import DatabaseError
from django.http import Http404
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api import strict_json
from accounts.capacity import limits
from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in.identity import bearer_of

T = TypeVar("T")

logger = logging.getLogger(__name__)


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, None] | None:
        user = bearer_of(request.headers.get("Authorization", ""))
        return None if user is None else (user, None)


class AlwaysJson(DefaultContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


def refusal_response(error: Exception, context: dict[str, Any]) -> Response | None:
    match error:
        case Refusal():
            refusal = error
        case Http404() | exceptions.NotFound():
            refusal = Refusal("not_found", _("There is nothing at this address."))
        case exceptions.PermissionDenied():
            refusal = Refusal("forbidden", str(error.detail))
        case exceptions.APIException():
            return Response(Refusal.malformed(error.detail).body(), error.status_code)
        case DatabaseError():
            logger.exception("The database failed during %s", context["request"].path)
            refusal = Refusal.unavailable()
        case _:
            return None
    headers = {"WWW-Authenticate": "Bearer"} if refusal.code == "unauthenticated" else None
    return Response(refusal.body(), refusal.status, headers=headers)


class Endpoint(APIView):
    authentication_classes: Sequence[type[BaseAuthentication]] = (
        BearerAuthentication,
        SessionAuthentication,
    )
    content_negotiation_class = AlwaysJson

    def check_throttles(self, request: Request) -> None:
        if self.caller is None:
            limits.spend("requests by address", limits.address_of(request))
        else:
            limits.spend("requests by user", self.caller.pk)

    @property
    def caller(self) -> User | None:
        return self.request.user if isinstance(self.request.user, User) else None

    @property
    def caller_id(self) -> int | None:
        return self.request.user.pk

    def signed_in(self) -> User:
        if self.caller is None:
            raise Refusal("unauthenticated", _("Sign in, or send a token from /api/v1/guests/."))
        return self.caller

    def body(self, kind: type[T]) -> T:
        sent = self.request._request.read(strict_json.MAX_BYTES + 1)
        return strict_json.read(sent or b"{}", kind)

    def reply(self, value: Any, status: int = 200) -> Response:
        return Response(msgspec.to_builtins(value), status)
