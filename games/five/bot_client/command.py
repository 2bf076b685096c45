"""`caro bot`: the flags, and the checks before it goes online."""

import argparse
import logging
import os
import re
import signal
import sys
from itertools import pairwise
from typing import Any, get_args

import httpx

from games.five.bot_client.attending import Attendant
from games.five.bot_client.site import LOST, Refused, Site
from games.five.bot_client.turns import START_SECONDS
from games.five.outside.program import Failed, Program, Starting
from games.rules.caro.model import Opening, Size
from games.rules.caro.winning import Rule

_DEFAULTS: dict[str, list[Any]] = {
    "rule": ["freestyle", "standard", "renju"],
    "size": [15],
    "opening": ["free", "even", "swap2"],
}


def _positive(text: str) -> float:
    if not 0 < (number := float(text)) <= 3600:
        raise argparse.ArgumentTypeError(f"{text} is not above 0 and up to 3600")
    return number


def _address(text: str) -> str:
    if not text.startswith(("http://", "https://")):
        raise argparse.ArgumentTypeError(f"{text!r} must start with http:// or https://")
    try:
        if not httpx.URL(text).host:
            raise httpx.InvalidURL("it has no host")
    except httpx.InvalidURL as error:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address: {error}") from None
    return text


def _with_token_joined(argv: list[str]) -> list[str]:
    """One token in 64 starts with a dash, and by itself would be read as a flag."""
    for at, (flag, value) in enumerate(pairwise(argv)):
        if flag == "--token" and re.fullmatch(r"-[\w-]{31}", value):
            return [*argv[:at], f"{flag}={value}", *argv[at + 2 :]]
    return argv


def read_flags(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="caro bot", description="Play five in a row on a site, with any Gomocup executable."
    )
    add, token = parser.add_argument, os.environ.get("CARO_BOT_TOKEN")
    add("--url", required=True, type=_address, help="such as https://caro.example.org")
    add("--token", required=not token, default=token, help="a bot account's; or CARO_BOT_TOKEN")
    for name, kind, values in (("rule", str, Rule), ("size", int, Size), ("opening", str, Opening)):
        usual = ", ".join(map(str, _DEFAULTS[name]))
        described = f"one to accept; may be repeated (default: {usual})"
        add(f"--{name}", action="append", type=kind, choices=get_args(values), help=described)
    seconds: dict[str, Any] = {"type": _positive, "metavar": "SECONDS"}
    add("--move-time", default=3, help="the most for a move (default: 3)", **seconds)
    add("--fastest", default=2, help="decline clocks with less a move (default: 2)", **seconds)
    add("--games", type=int, choices=range(1, 21), default=1, metavar="N", help="at once (1)")
    add("--correspondence", action="store_true", help="accept an hour or more a move")
    add("--tournament", action="append", default=[], metavar="ID", help="one to enter")
    add("command", nargs=argparse.REMAINDER, metavar="COMMAND", help="with its own arguments")
    flags = parser.parse_args(_with_token_joined(argv))
    flags.command = flags.command[flags.command[:1] == ["--"] :]
    if not flags.command:
        parser.error("name the engine's COMMAND after the flags")
    flags.token = flags.token.strip()
    if not (flags.token.isascii() and flags.token.isprintable()):
        parser.error("that is not a token")
    for name, usual_values in _DEFAULTS.items():
        setattr(flags, name, getattr(flags, name) or usual_values)
    return flags


def _go_online(site: Site, flags: argparse.Namespace, attendant: Attendant) -> None:
    me = site.ask("me/")
    if not me.get("bot"):
        sys.exit(f"caro bot: {me['name']} is not a bot account. Declare one at {site.url}/bots/.")
    # Before any clock runs. This also finds a command that is no engine.
    for size in reversed(flags.size):
        attendant.programs[0].prepare(flags.rule[0], size, START_SECONDS)
    site.ask("me/bot/", {"plays": {"caro": {name: getattr(flags, name) for name in _DEFAULTS}}})
    for tournament in flags.tournament:
        if (game := site.ask(f"tournaments/{tournament}/")["game"]) != "caro":
            sys.exit(f"caro bot: the tournament {tournament} is of {game}, not five in a row.")
        site.ask(f"tournaments/{tournament}/join/", {})
    print(f"{me['name']} is online at {site.url}/bots/ (Ctrl+C stops it)", flush=True)
    attendant.attend()


def main(argv: list[str]) -> None:
    flags = read_flags(argv)
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("games.five").setLevel(logging.INFO)
    # A service manager's request to stop must end the engines too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    site = Site(flags.url, flags.token)
    attendant = Attendant(site, flags, Program(flags.command))
    try:
        _go_online(site, flags, attendant)
    except Refused as refusal:
        sys.exit(f"caro bot: {refusal}")
    except Failed as failure:
        sys.exit(f"caro bot: {flags.command[0]} cannot play, because {failure}.")
    except Starting:
        sys.exit(f"caro bot: {flags.command[0]} did not answer START in {START_SECONDS} s.")
    except LOST as error:
        sys.exit(f"caro bot: cannot reach {site.url}: {error}")
    except KeyboardInterrupt:
        pass
    finally:
        for program in attendant.programs:
            program.close()
