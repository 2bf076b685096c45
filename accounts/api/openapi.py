"""Describes the API to drf-spectacular from the msgspec types that the views really use."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import OpenApiResponse, extend_schema

from accounts.refusals import Code

Handler = TypeVar("Handler", bound=Callable[..., Any])

_components: dict[str, Any] = {}


class Error(msgspec.Struct):
    code: Code
    message: str


def _schema(kind: Any) -> dict[str, Any]:
    (schema,), components = msgspec.json.schema_components(
        [kind], ref_template="#/components/schemas/{name}", schema_hook=lambda _: {"type": "string"}
    )
    _components.update(components)
    return schema


def documented(
    name: str, reply: Any, *, body: Any = None, status: int = 200, **more: Any
) -> Callable[[Handler], Handler]:
    return extend_schema(
        operation_id=name,
        request=body and {"application/json": _schema(body)},
        responses={
            status: _schema(reply),
            "4XX": OpenApiResponse(_schema(Error), "Refused. Nothing changed."),
        },
        **more,
    )


def add_components(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    result.setdefault("components", {}).setdefault("schemas", {}).update(_components)
    return result


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = "accounts.api.base.BearerAuthentication"
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
