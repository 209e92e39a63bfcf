"""Tables as files that a spreadsheet opens."""

import csv
from collections.abc import Iterable
from io import StringIO

from workshop.support.locales import t


def as_text(cell: object) -> object:
    """A spreadsheet would run "=1+1", and turn "1/2" into a date. An apostrophe keeps them text."""
    return f"'{cell}" if isinstance(cell, str) and cell and not cell[0].isalpha() else cell


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """With the separator of the user's language, and the mark by which Excel knows UTF-8."""
    text = StringIO()
    csv.writer(text, delimiter=t("words.separator")).writerows(map(as_text, row) for row in rows)
    return "\N{BYTE ORDER MARK}" + text.getvalue()
