"""A Gomocup program that plays the first free point. Its arguments name its faults.

It appends every line that it hears to the file that `log=PATH` names.
"""

import sys
from pathlib import Path

faults = dict(argument.partition("=")[::2] for argument in sys.argv[1:])
lines = (line.strip() for line in sys.stdin)


def hear():
    line = next(lines, "END")
    if "log" in faults:
        with Path(faults["log"]).open("a") as log:
            print(line, file=log)
    return line


def free_points(taken):
    return [at for y in range(15) for x in range(15) if (at := f"{x},{y}") not in taken]


def happens_once(fault):
    """The fault's value is a file, which records that it has happened."""
    if fault not in faults or Path(faults[fault]).exists():
        return False
    Path(faults[fault]).touch()
    return True


def answer(command):
    taken = [",".join(line.split(",")[:2]) for line in iter(hear, "DONE")]
    print("MESSAGE thinking")
    if "always_dies" in faults or happens_once("dies"):
        sys.exit(1)
    if happens_once("hangs"):
        sys.stdin.read()
    if happens_once("repeats"):
        return taken[0]
    if command == "BOARD":
        return free_points(taken)[0]
    count = int(faults.get("swap2", -1)) if taken else 3
    return "UNKNOWN" if "swap2" not in faults else " ".join(free_points(taken)[:count]) or "SWAP"


for line in iter(hear, "END"):
    if line.startswith("START"):
        print("OK" if line == "START 15" else "ERROR size", flush=True)
    elif line in ("BOARD", "SWAP2BOARD"):
        print(answer(line), flush=True)
