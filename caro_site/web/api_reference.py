"""The OpenAPI document as a page. Swagger UI would do, but a screen reader cannot use it well."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator

Schema = dict[str, Any]
#: A piece of a type's description, and whether it names another type.
Part = tuple[str, bool]


def _parts(schema: Schema) -> Iterator[Part]:
    if "$ref" in schema:
        yield schema["$ref"].rpartition("/")[2], True
    elif "anyOf" in schema:
        for index, member in enumerate(schema["anyOf"]):
            yield " | " if index else "", False
            yield from _parts(member)
    elif "enum" in schema:
        yield " | ".join(map(json.dumps, schema["enum"])), False
    elif schema.get("items"):
        yield from (("[", False), *_parts(schema["items"]), ("]", False))
    else:
        yield schema.get("type", "any"), False


def _body(holder: Schema) -> list[Part]:
    content = holder.get("content", {}).get("application/json")
    return list(_parts(content["schema"])) if content else []


def _route(method: str, path: str, operation: Schema) -> dict[str, Any]:
    parameters = operation.get("parameters", ())
    query = "&".join(f"{given['name']}=…" for given in parameters if given["in"] == "query")
    return {
        "title": f"{method.upper()} {path}" + (f"?{query}" if query else ""),
        "description": operation.get("description", ""),
        "request": _body(operation.get("requestBody", {})),
        "replies": [(status, _body(reply)) for status, reply in operation["responses"].items()],
    }


def _type(name: str, schema: Schema) -> dict[str, Any]:
    fields = [
        (field + ("" if field in schema.get("required", ()) else "?"), list(_parts(kind)))
        for field, kind in schema.get("properties", {}).items()
    ]
    return {"name": name, "description": schema.get("description", ""), "fields": fields}


@cache
def _contents() -> dict[str, Any]:
    document = SchemaGenerator().get_schema(public=True)
    return {
        "routes": [
            _route(method, path, operation)
            for path, operations in document["paths"].items()
            for method, operation in operations.items()
        ],
        "types": [_type(*named) for named in sorted(document["components"]["schemas"].items())],
    }


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "api/reference.html", _contents())
