"""A Gomocup program that plays the first free point. Its arguments name its faults.

Like Gomocup's own template, it keeps its stones until RESTART, and refuses a stone given twice.
It appends every line that it hears to the file that `log=PATH` names.
"""

import sys
import time
from pathlib import Path

faults = dict(argument.partition("=")[::2] for argument in sys.argv[1:])
lines = (line.strip() for line in sys.stdin)
taken, moved_at = [], [0.0]


def hear():
    line = next(lines, "END")
    if "deaf_after_moving" in faults and time.monotonic() < moved_at[-1] + 0.015:
        print("ERROR Unknown command", flush=True)
    if "log" in faults:
        with Path(faults["log"]).open("a") as log:
            print(line, file=log)
    return line


def free_points():
    return [at for y in range(15) for x in range(15) if (at := f"{x},{y}") not in taken]


def happens_once(fault):
    """The fault's value is a file, which records that it has happened."""
    if fault not in faults or Path(faults[fault]).exists():
        return False
    Path(faults[fault]).touch()
    return True


def answer(command, listed):
    stones = [",".join(line.split(",")[:2]) for line in listed]
    if {*stones} & {*taken}:
        return "ERROR my move"
    taken.extend(stones)
    print("MESSAGE thinking".ljust(1000, ".") + "14,14")
    if "always_dies" in faults or happens_once("dies"):
        sys.exit(1)
    if happens_once("hangs"):
        sys.stdin.read()
    if happens_once("repeats"):
        return taken[0]
    if command != "SWAP2BOARD":
        taken.append(free_points()[0])
        moved_at.append(time.monotonic())
        return taken[-1]
    count = int(faults.get("swap2", -1)) if taken else 3
    return "UNKNOWN" if "swap2" not in faults else " ".join(free_points()[:count]) or "SWAP"


for line in iter(hear, "END"):
    if line.startswith("START"):
        print("OK" if line == "START 15" else "ERROR size", flush=True)
    elif line == "RESTART" and "knows_no_restart" in faults:
        print("UNKNOWN", flush=True)
    elif line == "RESTART":
        taken.clear()
        print("OK", flush=True)
    elif line in ("BOARD", "SWAP2BOARD"):
        print(answer(line, iter(hear, "DONE")), flush=True)
    elif line.startswith(("BEGIN", "TURN")):
        print(answer(line, line.split()[1:]), flush=True)
