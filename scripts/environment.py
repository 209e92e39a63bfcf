"""The kit's own Python environment: where it is, and making it once. Standard library only."""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path

from scripts.installing import install
from workshop.support.errors import CommandError
from workshop.support.files import reason
from workshop.support.locales import t

ROOT = Path(__file__).resolve().parents[1]
BASE, HUB, WEB, DEV = (f"requirements/{name}.lock" for name in ("base", "hub", "web", "dev"))
HOLDS = {BASE: [BASE], HUB: [BASE, HUB], WEB: [BASE, WEB], DEV: [BASE, HUB, WEB, DEV]}
THIS_PYTHON = (sys.version_info[:2], sys.base_prefix)


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:8]


def usual_folder(platform: str = sys.platform) -> Path:
    """On Windows and macOS, the kit's folder is often synced, and too deep for Windows' paths of 260 characters.

    There the name does not depend on the kit's folder, which can then be moved with no new download.
    """
    if platform == "darwin":
        cache = Path.home() / "Library/Caches"
    elif platform != "win32":
        return ROOT / ".venv"  # where the accounts of a Hub can read it
    elif "WindowsApps" in sys.base_prefix:  # what the Store's Python writes in AppData goes to a much deeper folder
        cache = Path.home() / ".cache"
    else:
        cache = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")
    return cache / "six-qui-prend" / digest(THIS_PYTHON, (ROOT / BASE).read_bytes())


class Environment:
    """Each finished step leaves a stamp, so that later starts need no network and a cut one resumes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        paths = sysconfig.get_paths("venv", vars={"base": str(folder)})
        self.bin, self.packages = Path(paths["scripts"]), Path(paths["purelib"])
        self.made = folder / f"made-{digest(folder, THIS_PYTHON)}"
        self.busy = folder / "busy"

    def stamp(self, lock: str) -> Path:
        return self.folder / f"filled-{digest((ROOT / lock).read_bytes(), (ROOT / 'pyproject.toml').read_bytes())}"

    def prepare(self, lock: str) -> None:
        try:
            if not (self.made.exists() and self.stamp(lock).exists()):
                with self.alone():
                    print(t("start.installing"), flush=True)
                    if not self.made.exists():
                        self.make()
                    self.fill(lock)
            self.point_at(ROOT)
        except (OSError, sqlite3.Error) as error:
            cause = reason(error) if isinstance(error, OSError) else error
            raise CommandError(t("start.cannot_write", path=self.folder, reason=cause)) from None

    @contextmanager
    def alone(self) -> Iterator[None]:
        """A second double-click must not spoil the first. SQLite's lock works everywhere, and ends with the process."""
        self.folder.mkdir(parents=True, exist_ok=True)
        self.busy.touch()
        with closing(sqlite3.connect(self.busy, timeout=0)) as lock:
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise CommandError(t("start.busy")) from None
                raise
            yield

    def make(self) -> None:
        if not find_spec("ensurepip"):
            raise CommandError(t("start.no_venv"))
        for old in set(self.folder.iterdir()) - {self.busy}:
            if old.is_dir() and not old.is_symlink():
                shutil.rmtree(old)
            else:
                old.unlink()
        try:
            venv.create(self.folder, with_pip=True, symlinks=sys.platform != "win32")
        except subprocess.CalledProcessError as error:
            sys.stderr.buffer.write(error.output or b"")
            raise CommandError(t("start.no_environment", path=self.folder)) from None
        self.made.touch()

    def fill(self, lock: str) -> None:
        current = {self.stamp(name) for name in HOLDS}
        for stale in set(self.folder.glob("filled-*")) - current:
            stale.unlink()
        try:
            install(self.bin / "python", ROOT, ROOT / lock, self.folder / "install.log")
        finally:
            self.point_at(ROOT)
        for name in HOLDS[lock]:
            self.stamp(name).touch()

    def point_at(self, kit: Path) -> None:
        """pip writes the kit's path in UTF-8, and Python 3.11 reads it in the locale's encoding: ASCII suits both."""
        line = f"import sys; sys.path.append({str(kit)!a})\n".encode()
        for pointer in self.packages.glob("*six_qui_prend.pth"):
            if pointer.read_bytes() != line:
                pointer.write_bytes(line)
