"""Files that the kit saves for its users: versioned JSON, replaced whole or not at all."""

import errno
import json
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.support.records import decode

T = TypeVar("T")
LARGEST_FILE = 1_000_000  # bytes
DEEPEST = 30  # levels of JSON
NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
HIDDEN_FOLDER = ".six-qui-prend"
CAUSES = {
    "ENOENT": "missing",
    "EISDIR": "folder",
    **dict.fromkeys(("EACCES", "EPERM", "EROFS"), "denied"),
    **dict.fromkeys(("EEXIST", "ENOTDIR"), "in_the_way"),
    **dict.fromkeys(("ENOSPC", "EDQUOT", "EFBIG"), "full"),
}


def data_folder() -> Path:
    """Beside the notebooks, so that each copy of the kit has its own."""
    return Path(os.environ.get("SQP_DATA") or Path.cwd() / HIDDEN_FOLDER)


def reason(error: OSError) -> str:
    """Why a file could not be read or written, in the user's language."""
    cause = CAUSES.get(errno.errorcode.get(error.errno or 0, ""))
    return t(f"files.{cause}") if cause else str(error.strerror or error)


def write_bytes(path: Path, content: bytes, private: bool = False) -> None:
    """A crash leaves the old file or the new one, never a piece of either."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.parent / f".{os.urandom(8).hex()}.tmp"
        file = open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666))  # noqa: SIM115
        try:
            with file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise GameError(t("files.cannot_write", path=path, reason=reason(error))) from None


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path) or not Path(path).name:
        raise GameError(t("files.not_a_path", value=shown(path)))
    return Path(path)


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(largest + 1)
    except OSError as error:
        raise GameError(t("files.cannot_read", path=path, reason=reason(error))) from None
    _check_size(content, largest, path)
    return content


def _check_size(content: bytes, largest: int, path: object) -> None:
    if len(content) > largest:
        raise GameError(t("files.too_large", path=path, most=largest // 1_000_000))


def from_json(content: bytes) -> Any:
    """Deep nesting is refused first: in a browser, it would not raise an error, but stop Python."""
    unescaped = content.replace(b"\\\\", b"").replace(b'\\"', b"")
    quotes_and_brackets = unescaped.translate(bytes.maketrans(b"{}", b"[]"), delete=NOT_STRUCTURE)
    brackets = b"".join(quotes_and_brackets.split(b'"')[::2])  # those outside strings
    for _ in range(DEEPEST):  # each pass removes the innermost level
        brackets = brackets.replace(b"[]", b"")
    if len(brackets) > DEEPEST:
        raise ValueError(len(brackets))
    return json.loads(content)


@dataclass(frozen=True)
class Format(Generic[T]):
    """One kind of JSON file. Each of `upgrades` turns the data of a version into that of the next."""

    name: str
    record: type[T]
    upgrades: tuple[Callable[[dict[str, Any]], dict[str, Any]], ...] = ()
    private: bool = False
    largest: int = LARGEST_FILE

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def write(self, path: Path, record: T) -> None:
        write_bytes(path, self.content(record, path), self.private)

    def read(self, path: Path) -> T:
        return self.parse(read_bytes(path, self.largest), path)

    def content(self, record: T, path: object) -> bytes:
        """`path` is what a refusal calls the file."""
        stored = {"format": f"six-qui-prend {self.name}", "version": self.version, **vars(record)}
        content = json.dumps(stored, ensure_ascii=False, separators=(",", ":"), default=vars).encode() + b"\n"
        _check_size(content, self.largest, path)  # or it could not be read back
        return content

    def parse(self, content: bytes, path: object) -> T:
        _check_size(content, self.largest, path)
        try:
            data = from_json(content)
        except ValueError:
            may_be_ours = b'"six-qui-prend ' in content or not content.strip()
            raise GameError(t("files.cut_short" if may_be_ours else f"files.not_a.{self.name}", path=path)) from None
        if not isinstance(data, dict) or data.pop("format", None) != f"six-qui-prend {self.name}":
            raise GameError(t(f"files.not_a.{self.name}", path=path))
        version = data.pop("version", None)
        if type(version) is not int or version < 1:
            raise GameError(t("files.edited", path=path))
        if version > self.version:
            raise GameError(t("files.newer", path=path))
        try:
            return self.decode(data, version)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise GameError(t("files.edited", path=path)) from None

    def decode(self, data: dict[str, Any], version: int) -> T:
        for upgrade in self.upgrades[version - 1 :]:
            data = upgrade(data)
        return decode(self.record, data)


def file_name(*words: object, ending: str) -> str:
    """A name for a download. Only the letters and digits of a user's text go into it."""
    return "-".join(re.findall(r"[^\W_]+", " ".join(map(str, words)))) + f".{ending}"
