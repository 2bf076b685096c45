"""`caro record`: read a game file and print it in another format."""

import argparse
import json
import sys
from pathlib import Path

from games.five.records import formats
from games.five.records.model import SIZES, Record, Unreadable, one_line
from games.five.records.rule_names import RULES


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="caro record", description="Print the games in SGF, psq, rec, PlayOK or move text."
    )
    parser.add_argument("file", metavar="FILE", help="a game file, or - for standard input")
    parser.add_argument("--rule", choices=RULES, help="overrides the rule that the file gives")
    parser.add_argument(
        "--size", type=int, choices=SIZES, metavar="N", help="the board, if the file gives none"
    )
    parser.add_argument("--to", choices=("json", *formats.FORMATS), default="json")
    return parser


def _contents(name: str) -> bytes:
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        return file.read(formats.MAX_BYTES + 1)


def _as_json(records: list[Record]) -> str:
    games = [
        {"size": r.size, "rule": r.rule, "moves": r.moves, "winner": r.winner} for r in records
    ]
    return json.dumps(games) + "\n"


def main(arguments: list[str]) -> None:
    options = _parser().parse_args(arguments)
    try:
        records = formats.read(_contents(options.file), options.rule, options.size)
    except (Unreadable, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        sys.exit(f"caro record: {one_line(options.file)}: {reason}")
    if assumed := sorted({record.rule for record in records if record.rule_assumed}):
        note = f"no rule is given, so {' or '.join(assumed)} was assumed; --rule sets another"
        print(f"caro record: {note}", file=sys.stderr)
    for remark in formats.notes_on(records):
        print(f"caro record: {remark.render()}", file=sys.stderr)
    text = _as_json(records) if options.to == "json" else formats.write_all(records, options.to)
    sys.stdout.buffer.write(text.encode())
