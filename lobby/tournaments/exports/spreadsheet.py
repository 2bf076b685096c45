"""The standings as CSV."""

import csv
import io
import re

from lobby.tournaments.exports.report import Report

#: Without it Excel reads the file in the computer's old code page.
_BYTE_ORDER_MARK = "\ufeff"
#: Where a cell could begin, whichever separator the spreadsheet takes the file to have.
_FORMULA = re.compile(r"""(^|[,;\t])(?=[\s"]*[-=+@＝＋－＠])""")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+"
#: What would be read as a number, a date, a time, a truth value or an error.
_VALUE = re.compile(rf"(?=.*\d)([\W\d]|e|[ap]m|{_MONTH})+|true|false|#.*", re.IGNORECASE)


def as_text(name: str) -> str:
    """With an apostrophe before anything that a spreadsheet would not leave as it is."""
    guarded = _FORMULA.sub(r"\1'", name)
    return f"'{guarded}" if _VALUE.fullmatch(name) and not guarded.startswith("'") else guarded


def standings_csv(report: Report, *, semicolons: bool) -> str:
    """Where the decimal mark is a comma, as in Vietnam, Excel expects semicolons."""

    def number(value: float | None) -> str:
        text = "" if value is None else f"{value:.10g}"
        return text.replace(".", ",") if semicolons else text

    rows = report.state.standings
    columns = max((len(row.scores) for row in rows), default=0)
    unit = "pairing" if report.is_arena else "round"
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if semicolons else ",")
    headings = ["rank", "name", "points", *report.tiebreak_names, "number", "rating", "status"]
    writer.writerow(headings + [f"{unit} {n}" for n in range(1, columns + 1)])
    for row in rows:
        figures = map(number, (row.points, *row.tiebreaks.values(), row.number, row.rating or None))
        scores = map(number, row.scores + [None] * (columns - len(row.scores)))
        writer.writerow(
            [row.rank, as_text(report.names[row.number]), *figures, row.status, *scores]
        )
    return _BYTE_ORDER_MARK + file.getvalue()
