"""The values of an xlsx, xls or ods file, unless they would take too much memory."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from workshop.support.errors import GameError
from workshop.support.locales import t

LARGEST_UNPACKED = 20_000_000  # bytes
LAST_ROW = 99_999
LAST_COLUMN = 702
LARGEST_AREA = 2_000_000  # cells, empty ones included


class Extent:
    """How far the values of an xlsx or ods part reach. A sheet is loaded as a full rectangle, so one stray value far
    from the rest would cost gigabytes: this is measured first."""

    def __init__(self, xml: bytes) -> None:
        self.row = self.column = 0  # of the cell that is being read
        self.height = self.width = 0  # of the values of this sheet so far
        self.earlier_area = 0  # of the sheets before it
        parser = expat.ParserCreate()
        parser.StartElementHandler = self.enter
        with suppress(expat.ExpatError, ValueError, LookupError):  # a picture, or a fault that loading will report
            parser.Parse(xml, True)

    @property
    def area(self) -> int:
        return self.earlier_area + self.height * self.width

    def enter(self, tag: str, attributes: dict[str, str]) -> None:
        tag = without_namespace(tag)
        given = {without_namespace(name): value for name, value in attributes.items()}
        if tag == "table":
            self.earlier_area = self.area
            self.row = self.height = self.width = 0
        elif tag in ("row", "table-row"):
            next_row = self.row + int(given.get("number-rows-repeated", 1))
            self.row = int(given.get("r") or next_row)
            self.column = 0
        elif tag == "c" and (place := re.fullmatch(r"([A-Z]{1,7})(\d+)", given.get("r", "").upper())):
            self.row = int(place[2])
            self.column = column_number(place[1])
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self.column += int(given.get("number-columns-repeated", 1))
        if tag in ("v", "is") or "value-type" in given:
            self.height = max(self.height, self.row)
            self.width = max(self.width, self.column)


def without_namespace(name: str) -> str:
    return name.rpartition(":")[2]


def column_number(letters: str) -> int:
    """A is 1, and AA is 27."""
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def check_size(content: bytes, source: object) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            raise GameError(t("names.too_large_unpacked", source=source, most=LARGEST_UNPACKED // 1_000_000))
        parts = [Extent(archive.read(part)) for part in archive.infolist()]
    far = any(part.height > LAST_ROW or part.width > LAST_COLUMN for part in parts)
    if far or sum(part.area for part in parts) > LARGEST_AREA:
        raise GameError(t("names.far_away", source=source))


def xls_area(content: bytes) -> int:
    """What the sheets declare in their DIMENSIONS records: the rows and columns up to the last that is used."""
    found = re.findall(rb"\x00\x02\x0e\x00..\0\0(..[\0\1]\0).\0(.[\0\1])\0\0", content, re.DOTALL)
    return sum(int.from_bytes(rows, "little") * int.from_bytes(columns, "little") for rows, columns in found)


def sheets(content: bytes, source: object) -> Iterator[tuple[str, Sequence[Sequence[object]]]]:
    """The name and the rows of each sheet that is visible."""
    try:
        if content.startswith(b"PK"):
            check_size(content, source)
        elif xls_area(content) > LARGEST_AREA:
            raise GameError(t("names.far_away", source=source))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for name in (sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(name)
            if sheet.total_height * sheet.total_width > LARGEST_AREA:  # one that did not declare its size
                raise GameError(t("names.far_away", source=source))
            yield name, sheet.to_python(skip_empty_area=False)
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
        raise GameError(t("names.not_a_list", source=source)) from None
