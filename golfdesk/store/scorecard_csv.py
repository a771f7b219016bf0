"""A scorecard for a spreadsheet."""

import codecs
import csv
import io
from collections.abc import Sequence

from golfdesk.core.scorecard import Scorecard

_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")


def scorecard_csv(legs: Sequence[Scorecard]) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    holes, pars = legs[0].holes, legs[0].pars
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["Leg", "Player", *range(1, holes + 1), "Total", *["To par"] * bool(pars), "Note"])
    if pars:
        table.writerow(["", "Par", *pars, sum(pars), "", ""])
    for number, card in enumerate(legs, 1):
        for row in card.rows:
            scores = [*row.scores, *[None] * (holes - len(row.scores))]
            to_par = [row.total - sum(pars[: len(row.scores)])] * bool(pars)
            notes = ", ".join(["Big Bull"] * row.big_bull + ["left"] * row.left)
            table.writerow([number, _as_text(row.name), *scores, row.total, *to_par, notes])
    return codecs.BOM_UTF8 + text.getvalue().encode()


def _as_text(name: str) -> str:
    """Where lists are split at semicolons, one within a name starts a cell as well."""
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(_STARTS_A_FORMULA) else part for part in name.split(";")
    )
