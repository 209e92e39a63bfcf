"""Backups and homework as files. A backup is zipped, as a year of a class holds some 15 MB of JSON."""

import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from workshop.school.backup import Backup
from workshop.storage.old_folder import backup_from_version_1
from workshop.support.errors import GameError
from workshop.support.files import Format
from workshop.support.locales import t

LARGEST_BACKUP = 50_000_000  # bytes, as it is dropped; a file that would be larger is not written
FORMAT = Format("backup", Backup, (backup_from_version_1,), largest=6 * LARGEST_BACKUP)
INSIDE = "six-qui-prend.json"


def _check_size(content: bytes, name: str) -> bytes:
    if len(content) > LARGEST_BACKUP:
        raise GameError(t("files.too_large", path=name, most=LARGEST_BACKUP // 1_000_000))
    return content


def zipped(backup: Backup, name: str) -> bytes:
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(INSIDE, FORMAT.content(backup, name))
    return _check_size(buffer.getvalue(), name)


def opened(content: bytes, name: str) -> Backup:
    if _check_size(content, name).startswith(b"PK"):
        try:
            with ZipFile(BytesIO(content)) as archive, archive.open(INSIDE) as inside:
                content = inside.read(FORMAT.largest + 1)
        except KeyError:
            raise GameError(t("files.not_a.backup", path=name)) from None
        except (BadZipFile, zlib.error, EOFError, RuntimeError, NotImplementedError):
            raise GameError(t("files.cut_short", path=name)) from None
    return FORMAT.parse(content, name)
