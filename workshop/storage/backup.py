"""Backups and homework as files. A backup has one JSON part to a line, zipped: a year of a class takes 15 MB."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from workshop.school.backup import Backup, Homework
from workshop.school.drops.parcel import Parcel, signer
from workshop.school.work import Work
from workshop.storage.old_folder import backup_from_version_1
from workshop.storage.old_school import backup_from_version_2
from workshop.support.errors import GameError
from workshop.support.files import Format
from workshop.support.locales import t

LARGEST_BACKUP = 50_000_000  # bytes, as it is dropped; a file that would be larger is not written
LARGEST_UNZIPPED = 6 * LARGEST_BACKUP
MOST_FILES = 1000  # in a portal's ZIP
BACKUP = Format("backup", Backup, (backup_from_version_1, backup_from_version_2), largest=LARGEST_UNZIPPED)
HOMEWORK = Format("homework", Homework, largest=LARGEST_BACKUP)
IS_HOMEWORK = re.compile(rb'"format"\s*:\s*"six-qui-prend homework"')
INSIDE = "six-qui-prend.json"


def _check_size(size: int, largest: int, name: str) -> None:
    if size > largest:
        raise GameError(t("files.too_large", path=name, most=largest // 1_000_000))


def zipped(parts: Iterable[Backup], name: str) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        with archive.open(INSIDE, "w") as inside:
            for part in parts:
                inside.write(BACKUP.content(part, name))
        _check_size(_unzipped_size(archive), LARGEST_UNZIPPED, name)  # or it could not be read back
    _check_size(buffer.tell(), LARGEST_BACKUP, name)
    return buffer.getvalue()


def _unzipped_size(archive: ZipFile) -> int:
    """As the archive states it. `zipfile` never gives more than that."""
    return sum(member.file_size for member in archive.infolist())


@contextmanager
def _unzipping(name: str) -> Iterator[None]:
    try:
        yield
    except GameError:
        raise
    except Exception:  # each method of compression has errors of its own, and a flipped bit may name any
        raise GameError(t("files.cut_short", path=name)) from None


def _archive(content: bytes, name: str) -> ZipFile:
    with _unzipping(name):
        archive = ZipFile(BytesIO(content))
    _check_size(_unzipped_size(archive), LARGEST_UNZIPPED, name)
    return archive


def _member(archive: ZipFile, member: str, name: str) -> bytes:
    with _unzipping(name):
        return archive.read(member)


def files_in(content: bytes, name: str) -> list[tuple[str, bytes]]:
    """A portal's ZIP gives its files, each with its folder. Anything else is one file."""
    _check_size(len(content), LARGEST_BACKUP, name)
    if not content.startswith(b"PK"):
        return [(name, content)]
    archive = _archive(content, name)
    members = [member for member in archive.namelist() if _is_document(member)]
    if INSIDE in members or not any(member.lower().endswith((".json", ".zip")) for member in members):
        return [(name, content)]
    if len(members) > MOST_FILES:
        raise GameError(t("roll.drop.too_many_files", path=name, most=MOST_FILES))
    return [(_printable(member), _member(archive, member, name)) for member in members]


def _is_document(member: str) -> bool:
    """Not a folder, nor one of the hidden files that macOS adds."""
    return not (member.endswith("/") or PurePosixPath(member).name.startswith("."))


def _printable(path: str) -> str:
    return "".join(filter(str.isprintable, path))[-120:]


def opened(content: bytes, name: str) -> Parcel:
    """A backup may have been unzipped: Safari does that to what it downloads."""
    _check_size(len(content), LARGEST_UNZIPPED, name)
    if content.startswith(b"PK"):
        archive = _archive(content, name)
        if INSIDE not in archive.namelist():
            raise GameError(t("files.not_a.backup", path=name))
        with _unzipping(name):
            return _backup(archive.open(INSIDE), name)
    if IS_HOMEWORK.search(content):
        homework = HOMEWORK.parse(content, name)
        work = [*homework.work, *homework.games]
        return Parcel(name, homework.day, work, signers=[signer(homework.id, homework.name)])
    return _backup(BytesIO(content), name)


def _backup(lines: IO[bytes], name: str) -> Parcel:
    """A backup that has no group is the homework of an earlier release."""
    text = lines.readline()
    if not text.rstrip().endswith(b"}"):  # an editor has laid it out on many lines
        text += lines.read()
    first = BACKUP.parse(text, name)
    work = _work_in(first, lines, name)
    if first.groups:
        return Parcel(name, first.day, work, [*first.groups, *first.pupils, *first.filings], may_have_moved=True)
    signers = [signer(pupil.id, pupil.name) for pupil in first.pupils if pupil.name]
    return Parcel(name, first.day, work, first.filings, signers, may_have_moved=True)


def _work_in(first: Backup, lines: IO[bytes], name: str) -> Iterator[Work]:
    yield from (*first.work, *first.games)
    with _unzipping(name):
        for _ in range(first.more_parts):
            part = BACKUP.parse(lines.readline(), name)
            yield from (*part.work, *part.games)
        lines.read()  # a ZIP checks its content at the end
