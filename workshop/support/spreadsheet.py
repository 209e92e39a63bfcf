"""Tables as files that a spreadsheet opens."""

import re
from collections.abc import Iterable

from workshop.support.locales import t


def as_cell(value: object) -> str:
    """A spreadsheet would run "=1+1", and turn "1/2" into a date: an apostrophe keeps them text.

    It may also cut at another separator than ours, so a cell that holds any of them is quoted.
    """
    text = "" if value is None else str(value)
    if isinstance(value, float):
        text = text.replace(".", t("words.decimal_mark"))
    elif isinstance(value, str) and text and not text[0].isalpha():
        text = f"'{text}"
    return '"' + text.replace('"', '""') + '"' if re.search(r'[;,\t"\r\n]', text) else text


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """With the separator of the user's language, and the mark by which Excel knows UTF-8."""
    return "\N{BYTE ORDER MARK}" + "".join(t("words.separator").join(map(as_cell, row)) + "\r\n" for row in rows)
