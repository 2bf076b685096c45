"""`caro record`: read a game file and print it in another format."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from games.five.records import formats
from games.five.records.model import SIZES, Record, Unreadable, one_line
from games.five.records.rule_names import RULES


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="caro record", description="Print the games in a file as JSON, SGF, psq or move text."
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


def _as_json(record: Record) -> dict[str, object]:
    game = {name: getattr(record, name) for name in ("size", "rule", "moves", "winner")}
    game |= {name: value for name in ("event", "date") if (value := getattr(record, name))}
    return game | {"tree": json.loads(record.tree)} if record.annotated else game


def _remarks(records: list[Record], format: str) -> Iterator[str]:
    if rules := sorted({record.rule for record in records if record.rule_assumed}):
        yield f"no rule is given, so {' or '.join(rules)} was assumed; --rule sets another"
    for size in sorted({record.size for record in records if record.size_assumed}):
        yield f"no size is given, so {size}x{size} was assumed; --size sets another"
    if format in ("psq", "moves") and any(record.annotated for record in records):
        yield f"{format} cannot hold variations, comments or marks; --to sgf keeps them"
    yield from (note.render() for note in formats.notes_on(records))


def main(arguments: list[str]) -> None:
    options = _parser().parse_args(arguments)
    try:
        records = formats.read(_contents(options.file), options.rule, options.size)
    except (Unreadable, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        sys.exit(f"caro record: {one_line(options.file)}: {reason}")
    for remark in _remarks(records, options.to):
        print(f"caro record: {remark}", file=sys.stderr)
    if options.to == "json":
        text = json.dumps([_as_json(record) for record in records]) + "\n"
    else:
        text = formats.write_all(records, options.to)
    sys.stdout.buffer.write(text.encode())
