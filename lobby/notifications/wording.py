"""A notification's sentence is stored untranslated, and without its sender's name."""

from typing import Any

from games.presenting.translator import Translator
from games.rules import Text
from lobby.notifications.models import Notification


def stored(text: Text) -> dict[str, Any]:
    arguments = {
        name: stored(value) if isinstance(value, Text) else value
        for name, value in text.arguments.items()
    }
    return {"key": text.key, "arguments": arguments}


def _read(data: dict[str, Any], **more: str) -> Text:
    arguments = {
        name: _read(value) if isinstance(value, dict) else value
        for name, value in data["arguments"].items()
    }
    return Text(data["key"], **arguments | more)


def text_of(notification: Notification) -> Text:
    sender = notification.sender
    return _read(notification.text, **({"player": sender.username} if sender else {}))


def sentence(notification: Notification, language: str | None = None) -> str:
    return Translator(language).say(text_of(notification))
