"""A component's settings as a game's typed options."""

from copy import deepcopy
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from games.rules.codec import to_data

_TYPES: dict[type, Any] = {
    bool: bool,
    int: Annotated[int, Meta(ge=-(2**53), le=2**53)],
    float: float,
    # PostgreSQL cannot store a NUL in JSON.
    str: Annotated[str, Meta(max_length=1000, pattern=r"^[^\u0000]*$")],
    list: list[Any],
    dict: dict[str, Any],
}


def named_settings(defaults: Any) -> dict[str, Any]:
    """Settings that are not an object have no names, so a room cannot change them."""
    return defaults if isinstance(defaults, dict) else {}


def options_type(defaults: Any) -> type[Struct]:
    """One field for each setting, of its default's type."""
    settings = named_settings(defaults)
    # A setting's name need not be an identifier.
    names = {f"setting_{index}": name for index, name in enumerate(settings)}
    fields = [
        (key, _TYPES.get(type(value), Any), msgspec.field(default_factory=partial(deepcopy, value)))
        if isinstance(value, list | dict)
        else (key, _TYPES.get(type(value), Any), value)
        for key, value in zip(names, settings.values(), strict=True)
    ]
    made = msgspec.defstruct(
        "Settings", fields, rename=names, frozen=True, forbid_unknown_fields=True
    )
    try:
        msgspec.convert(settings, made)
    except msgspec.ValidationError as error:
        raise ValueError(f"`default_settings`: {error}") from None
    return made


def settings_of(options: Struct, defaults: Any) -> Any:
    return to_data(options) if isinstance(defaults, dict) else defaults
