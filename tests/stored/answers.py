"""What a site tells a viewer, reduced to what a later version must still tell them."""

#: Stands for a sentence, which later versions may reword.
WORDS = "<words>"
#: These follow the sockets that are open, or are worked out anew by each version.
_PASSING = ("away", "forfeits_in", "watching", "can", "sentences", "lessons", "now", "revision")


def _unworded(english, vietnamese):
    if isinstance(english, dict):
        return {key: _unworded(value, vietnamese[key]) for key, value in english.items()}
    if isinstance(english, list):
        return [_unworded(*pair) for pair in zip(english, vietnamese, strict=True)]
    return WORDS if isinstance(english, str) and english != vietnamese else english


def _lasting(reply):
    if isinstance(reply, list):
        return [_lasting(item) for item in reply]
    if not isinstance(reply, dict):
        return reply
    kept = {key: value for key, value in reply.items() if key not in _PASSING}
    if "seats" in kept:
        kept["seats"] = _lasting(kept["seats"])
    if "clocks" in kept:
        kept["clocks"] = [{"running": True} if c["running"] else c for c in kept["clocks"]]
    if "events" in kept:
        kept["events"] = [{k: v for k, v in e.items() if k != "text"} for e in kept["events"]]
    return kept


def record(person, method, path):
    """Whatever differs between the two languages is taken for a sentence."""
    replies = (
        _lasting(person.request(method, path, headers={"Accept-Language": language}))
        for language in ("en", "vi")
    )
    return {"user": person.id, "method": method, "path": path, "reply": _unworded(*replies)}


def differences(then, now, where=""):
    """Where `now` departs from a recorded reply. It may have more fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from differences(value, now.get(key, ...), f"{where}.{key}")
    elif where.endswith(".provisional") and isinstance(then, list):
        # It names every game that is installed, and a later site may have more.
        yield from (f"{where} lacks {pool}" for pool in then if pool not in now)
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif not (isinstance(now, str) if then == WORDS else then == now):
        yield f"{where} was {then!r:.200} and is {now!r:.200}"
