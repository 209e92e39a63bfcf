"""Rows of text, out of whatever a spreadsheet or a school's software saved."""

import csv
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import visible

LARGEST_LIST = 2_000_000  # bytes
MOST_ROWS = 20_000  # that are not empty
MOST_COLUMNS = 702  # column ZZ
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman", "cp850"]
SEPARATORS = ";\t,|"
ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
WEB_PAGE = re.compile(r"\s*(<[?!]|MIME-Version:)|.*?<(html|table)\b", re.IGNORECASE | re.DOTALL)
OTHER_FORMAT = re.compile(r'\s*(%PDF|\{\\rtf|[\[{]\s*["{])|.*?[\0-\x08]', re.DOTALL)


@dataclass(frozen=True, repr=False)
class SheetRow:
    line: int
    cells: list[str]  # up to the last that is filled
    width: int  # with the empty ones after it

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def first_filled(self, columns: Iterable[int]) -> str:
        return next((self[column] for column in columns if self[column]), "")


@dataclass(frozen=True, repr=False)
class Sheet:
    rows: list[SheetRow]  # none is empty
    separator: str = ""
    open_quote: int = 0  # the line of a quotation mark that takes in all the rest
    old_encoding: bool = False  # it could only be guessed


def too_long(source: object) -> GameError:
    return GameError(t("names.too_long", source=source, rows=MOST_ROWS, columns=MOST_COLUMNS))


def filled_rows(lines: Iterable[tuple[int, Sequence[object]]], source: object) -> list[SheetRow]:
    rows: list[SheetRow] = []
    for line, values in lines:
        if not any(values):
            continue
        if any(values[MOST_COLUMNS:]) or len(rows) == MOST_ROWS:
            raise too_long(source)
        cells = [visible(str(value).removesuffix(".0")) if value != "" else "" for value in values[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(SheetRow(line, cells, len(values)))
    return rows


def decoded(content: bytes, source: object) -> list[Sheet]:
    from charset_normalizer import from_bytes

    # A list of names is not prose: the usual threshold would find it too untidy to be text, or to be UTF-8.
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=10)
    match = matches.best()
    if b"\0" not in content:  # whatever can be UTF-8 is
        match = next((one for one in matches if one.encoding == "utf_8"), match)
    if match is None:
        raise GameError(t("names.not_a_list", source=source))
    text = str(match)
    if match.encoding in ("utf_16_le", "utf_16_be") and 2 * len(text.encode("ascii", "ignore")) < len(text):
        # Any bytes can be paired into ideograms.
        raise GameError(t("names.not_a_list", source=source))
    return [replace(table, old_encoding="utf" not in match.encoding) for table in text_tables(text, source)]


def cut(lines: dict[int, str], separator: str, source: object) -> Sheet:
    """`lines` go by their numbers. One more is added, numbered 0: a quote left open takes it into an earlier row."""
    numbers = [*lines, 0]
    reader = csv.reader([*lines.values(), "\0"], delimiter=separator, skipinitialspace=True)
    rows = []
    start = numbers[0]  # of the row that is being read
    with suppress(csv.Error):
        for values in reader:
            if reader.line_num == len(numbers):
                break
            rows.append((start, values))
            start = numbers[reader.line_num]
    return Sheet(filled_rows(rows, source), separator, open_quote=start)


def text_tables(text: str, source: object) -> list[Sheet]:
    """The text cut at each separator that it may have."""
    text = re.sub(r"\r\n?|[\v\f\u2028\u2029]", "\n", text.removeprefix("\ufeff"))
    text = re.sub(r"\Asep=.(?=\n)", "", text)  # Excel's hint
    if WEB_PAGE.match(text):
        raise GameError(t("names.web_page", source=source))
    if OTHER_FORMAT.match(text):
        raise GameError(t("names.not_a_list", source=source))
    numbered = enumerate(text.split("\n"), 1)
    filled = ((number, f"{line}\n") for number, line in numbered if line and line.strip(f"{SEPARATORS} "))
    lines = dict(islice(filled, MOST_ROWS + 1))
    if len(lines) > MOST_ROWS:
        raise too_long(source)
    separators = [separator for separator in SEPARATORS if separator in text] or [";"]
    return [cut(lines, separator, source) for separator in separators]


def tables_in(content: bytes | str, source: object) -> dict[str, list[Sheet]]:
    """For each sheet, the ways in which it can be read. Text is one sheet with no name."""
    if len(content) > LARGEST_LIST:
        raise GameError(t("files.too_large", path=source, most=LARGEST_LIST // 1_000_000))
    if isinstance(content, str):
        return {"": text_tables(content, source)}
    try:
        if content.startswith((ZIP, OLD_EXCEL)):
            from workshop.school.lists.workbooks import sheets

            found = sheets(content, source)
            return {visible(name): [Sheet(filled_rows(enumerate(rows, 1), source))] for name, rows in found}
        return {"": decoded(content, source)}
    except ModuleNotFoundError:
        raise GameError(t("names.paste_instead", source=source)) from None
