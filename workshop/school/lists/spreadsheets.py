"""Rows of text, out of whatever a spreadsheet or a school's software saved."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from xml.parsers import expat

from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import visible

LARGEST_LIST, LARGEST_UNPACKED = 2_000_000, 20_000_000  # bytes
MOST_ROWS, MOST_COLUMNS = 20_000, 702  # rows that are not empty; column ZZ
LAST_ROW, LARGEST_AREA = 99_999, 2_000_000  # of a workbook, empty cells included
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman", "cp850"]
SEPARATORS = ";\t,|"
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
WEB_PAGE = re.compile(r"\s*(<[?!]|MIME-Version:)|.*?<(html|table)\b", re.IGNORECASE | re.DOTALL)
OTHER_FORMAT = re.compile(r'\s*(%PDF|\{\\rtf|[\[{]\s*["{])|.*?[\0-\x08]', re.DOTALL)


@dataclass(frozen=True, repr=False)
class Row:
    line: int
    cells: list[str]  # up to the last that is filled
    width: int  # with the empty ones after it

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True, repr=False)
class Table:
    rows: list[Row]  # none is empty
    separator: str = ""
    open_quote: int = 0  # the line of a quotation mark that takes in all the rest
    old_encoding: bool = False  # it could only be guessed


def too_long(source: object) -> GameError:
    return GameError(t("names.too_long", source=source, rows=MOST_ROWS, columns=MOST_COLUMNS))


def filled_rows(lines: Iterable[tuple[int, Sequence[object]]], source: object) -> list[Row]:
    rows: list[Row] = []
    for line, values in lines:
        if not any(values):
            continue
        if any(values[MOST_COLUMNS:]) or len(rows) == MOST_ROWS:
            raise too_long(source)
        cells = [visible(str(value).removesuffix(".0")) if value != "" else "" for value in values[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, cells, len(values)))
    return rows


def decoded(content: bytes, source: object) -> list[Table]:
    from charset_normalizer import from_bytes

    # A list of names is not prose: the usual threshold would find it too untidy to be text, or to be UTF-8.
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=10)
    match = min(matches, key=lambda one: one.encoding != "utf_8" or b"\0" in content, default=None)
    if match is None:
        raise GameError(t("names.not_a_list", source=source))
    text = str(match)
    if match.encoding in ("utf_16_le", "utf_16_be") and 2 * len(text.encode("ascii", "ignore")) < len(text):
        # Any bytes can be paired into ideograms.
        raise GameError(t("names.not_a_list", source=source))
    return [replace(table, old_encoding="utf" not in match.encoding) for table in text_tables(text, source)]


def cut(lines: dict[int, str], separator: str, source: object) -> Table:
    numbers = [*lines, 0]
    reader = csv.reader([*lines.values(), "\0"], delimiter=separator, skipinitialspace=True)
    rows, start = [], numbers[0]
    with suppress(csv.Error):
        for values in reader:
            if reader.line_num == len(numbers):  # the end, which a quote left open has taken into its own row
                break
            rows.append((start, values))
            start = numbers[reader.line_num]
    return Table(filled_rows(rows, source), separator, open_quote=start)


def text_tables(text: str, source: object) -> list[Table]:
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
    return [cut(lines, separator, source) for separator in [mark for mark in SEPARATORS if mark in text] or ";"]


class Extent:
    """How far the values of an xlsx or ods part reach. A sheet is loaded as a full rectangle, so one stray value far
    from the rest would cost gigabytes: this is measured first."""

    def __init__(self, xml: bytes) -> None:
        self.row = self.column = self.height = self.width = self.earlier_sheets = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self.enter
        with suppress(expat.ExpatError, ValueError, LookupError):  # a picture, or a fault that loading will report
            parser.Parse(xml, True)

    @property
    def area(self) -> int:
        return self.earlier_sheets + self.height * self.width

    def enter(self, tag: str, attributes: dict[str, str]) -> None:
        tag, given = tag.rpartition(":")[2], {name.rpartition(":")[2]: value for name, value in attributes.items()}
        if tag == "table":
            self.earlier_sheets, self.row, self.height, self.width = self.area, 0, 0, 0
        elif tag in ("row", "table-row"):
            self.row, self.column = int(given.get("r") or self.row + int(given.get("number-rows-repeated", 1))), 0
        elif tag == "c" and (place := re.fullmatch(r"([A-Z]{1,7})(\d+)", given.get("r", "").upper())):
            self.row = int(place[2])
            self.column = sum((ord(letter) - ord("A") + 1) * 26**n for n, letter in enumerate(reversed(place[1])))
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self.column += int(given.get("number-columns-repeated", 1))
        if tag in ("v", "is") or "value-type" in given:
            self.height, self.width = max(self.height, self.row), max(self.width, self.column)


def check_size(content: bytes, source: object) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            raise GameError(t("names.too_large_unpacked", source=source, most=LARGEST_UNPACKED // 1_000_000))
        parts = [Extent(archive.read(part)) for part in archive.infolist()]
    far = any(part.height > LAST_ROW or part.width > MOST_COLUMNS for part in parts)
    if far or sum(part.area for part in parts) > LARGEST_AREA:
        raise GameError(t("names.far_away", source=source))


def xls_area(content: bytes) -> int:
    """What the sheets declare in their DIMENSIONS records: the rows and columns up to the last that is used."""
    found = re.findall(rb"\x00\x02\x0e\x00..\0\0(..[\0\1]\0).\0(.[\0\1])\0\0", content, re.DOTALL)
    return sum(int.from_bytes(rows, "little") * int.from_bytes(columns, "little") for rows, columns in found)


def sheets(content: bytes, source: object) -> dict[str, Table]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    tables = {}
    try:
        if content.startswith(ZIP):
            check_size(content, source)
        elif xls_area(content) > LARGEST_AREA:
            raise GameError(t("names.far_away", source=source))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for name in (sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(name)
            if sheet.total_height * sheet.total_width > LARGEST_AREA:  # one that did not declare its size
                raise GameError(t("names.far_away", source=source))
            tables[visible(name)] = Table(filled_rows(enumerate(sheet.to_python(skip_empty_area=False), 1), source))
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
        raise GameError(t("names.not_a_list", source=source)) from None
    return tables


def tables_in(content: bytes | str, source: object) -> dict[str, list[Table]]:
    """For each sheet, the ways in which it can be read. Text is one sheet with no name."""
    if len(content) > LARGEST_LIST:
        raise GameError(t("files.too_large", path=source, most=LARGEST_LIST // 1_000_000))
    if isinstance(content, str):
        return {"": text_tables(content, source)}
    try:
        if content.startswith((ZIP, OLD_EXCEL)):
            return {name: [table] for name, table in sheets(content, source).items()}
        return {"": decoded(content, source)}
    except ModuleNotFoundError:
        raise GameError(t("names.paste_instead", source=source)) from None
