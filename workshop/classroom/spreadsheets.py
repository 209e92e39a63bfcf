"""Rows of text, out of whatever a spreadsheet or a school's software saved."""

import csv
import io
import re
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from charset_normalizer import from_bytes
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from workshop.support.errors import GameError
from workshop.support.files import read_bytes
from workshop.support.locales import t

Table = list[list[str]]
LARGEST_FILE = 2_000_000  # bytes
LARGEST_UNPACKED = 20_000_000
ENCODINGS = ["cp1252", "mac_roman", "cp850", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# A sheet is read as a full rectangle, so one stray value far from the rest would cost gigabytes.
FAR_AWAY = re.compile(
    rb'<c r="(?:[A-Z]{3}\d+|[A-Z]+\d{6,})"[^>/]{0,200}>'  # xlsx
    rb'|-repeated="\d{5,}"(?=(?:.(?!</table:table>)){0,1000}office:value-type)',  # ods
    re.DOTALL,
)


def tidy(cell: object) -> str:
    """One way to write an accent, single spaces, and nothing invisible."""
    text = " ".join(unicodedata.normalize("NFC", str(cell)).split())
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cf", "Cs")).strip()


def decoded(content: bytes, path: Path) -> str:
    if b"\0" not in content:
        with suppress(UnicodeDecodeError):
            return content.decode("utf-8-sig")

    def likelihood(text: str) -> int:
        """A list of names is too short for statistics: go by the letters that French has."""
        return len(re.findall("[a-zA-ZÉÈÇ’]", text)) + 2 * len(re.findall("[éèêëàâîïôöûüç]", text))

    readings = [str(match) for match in from_bytes(content, cp_isolation=ENCODINGS, threshold=10)]
    readings = [text for text in readings if "\0" not in text and re.search(r"[\r\n]|^.{0,80}$", text)]
    if not readings or content.startswith(b"%PDF"):
        raise GameError(t("names.not_a_list", source=path))
    return max(readings, key=likelihood)


def splits(text: str) -> list[Table]:
    """The text cut at each separator that it may have."""
    text = re.sub(r"\A\ufeff?sep=.\s", "", text)  # Excel's hint
    tables = []
    for separator in ";\t,|":
        with suppress(csv.Error):
            lines = io.StringIO(text, newline=None)
            rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
            tables.append([[tidy(cell) for cell in row] for row in rows])
    return tables


def sheets(content: bytes, path: Path) -> dict[str, Table]:
    try:
        if content.startswith(ZIP):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
                    raise GameError(t("names.too_large_unpacked", source=path, most=LARGEST_UNPACKED // 1_000_000))
                if any(FAR_AWAY.search(archive.read(part)) for part in archive.infolist()):
                    raise GameError(t("names.far_away", source=path))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        cells = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names}
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
        raise GameError(t("names.not_a_list", source=path)) from None
    return {tidy(name): [[tidy(cell) for cell in row] for row in rows] for name, rows in cells.items()}


def read_tables(path: Path) -> dict[str, list[Table]]:
    """For each sheet, the ways in which it can be read. A text file is one sheet with no name."""
    content = read_bytes(path, LARGEST_FILE)
    if content.startswith((ZIP, OLD_EXCEL)):
        return {name: [table] for name, table in sheets(content, path).items()}
    return {"": splits(decoded(content, path))}
