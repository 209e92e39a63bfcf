"""A user's own copy of the notebooks and the guide."""

import hashlib
import json
import os
from datetime import datetime
from pathlib import Path
from typing import Any

from workshop.support.errors import CommandError
from workshop.support.files import reason
from workshop.support.locales import language, speaking, t

_PACKAGE = Path(__file__).parents[1]
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent  # a wheel, or a checkout
UNREADABLE = (OSError, ValueError, LookupError, TypeError, RecursionError)  # what a file that is no notebook raises


def _written_in(pattern: str) -> str:
    """The user's language if the kit has this file in it, or else English."""
    return language() if (SHIPPED / pattern.format(language())).exists() else "en"


def first_page() -> str:
    with speaking(_written_in("notebooks/{}")):
        return f"{t('pages.home')}.ipynb"


def pack_name() -> str:
    return f"print/pack.{_written_in('print/pack.{}.pdf')}.pdf"


def guide_name() -> str:
    with speaking(_written_in(t("pages.guide"))):
        return t("pages.guide")


def shipped_files() -> dict[str, Path]:
    """The notebooks, the guide and the pack, each by its path in a copy."""
    folder = SHIPPED / "notebooks" / _written_in("notebooks/{}")
    notebooks = {path.name: path for path in sorted(folder.glob("*.ipynb"))}
    # English notebooks link to the English pack and guide.
    with speaking(folder.name):
        linked = (guide_name(), pack_name())
    return notebooks | {name: SHIPPED / name for name in (*linked, guide_name(), pack_name())}


def fingerprint(notebook: dict[str, Any]) -> str:
    """A digest of what is written in the cells: running a notebook does not change it."""
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return hashlib.sha256(json.dumps([text for text in sources if text.strip()]).encode()).hexdigest()[:16]


def _edition(path: Path) -> str | None:
    """The fingerprint that a notebook was shipped with; None for any other file."""
    try:
        return str(json.loads(path.read_bytes())["metadata"]["six_qui_prend"]["fingerprint"])
    except UNREADABLE:
        return None


def _may_hold_work(path: Path) -> bool:
    """Anything but a notebook whose cells are still as they were shipped."""
    try:
        return fingerprint(json.loads(path.read_bytes())) != _edition(path)
    except UNREADABLE:
        return True


def _is_to_replace(target: Path, source: Path, reset: bool) -> bool:
    if target.read_bytes() == source.read_bytes():
        return False
    return reset or (_edition(target) != _edition(source) and not _may_hold_work(target))


def outdated(folder: Path) -> list[str]:
    """The notebooks of a copy that come from another edition. After `copy_to`, those that hold somebody's work."""
    shipped = shipped_files()
    return [name for name in shipped if _edition(folder / name) not in (None, _edition(shipped[name]))]


def check_writable(folder: Path) -> None:
    """By writing: on Windows, `os.access` ignores permissions, and `tempfile` retries for ever where they deny it."""
    probe = folder / f".{os.urandom(8).hex()}.tmp"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe.touch(exist_ok=False)
        probe.unlink()
    except OSError as error:
        raise CommandError(t("commands.cannot_copy", path=folder, reason=reason(error))) from None


def copy_to(folder: Path, reset: bool = False) -> Path | None:
    """Add what is missing, and update notebooks that hold no work. Nothing that was edited is lost.

    With `reset`, edited files move to a folder of their own, which is returned.
    """
    check_writable(folder)
    aside = folder / t("pages.put_aside") / datetime.now().strftime("%Y-%m-%d_%H-%M-%S_%f")
    try:
        for name, source in shipped_files().items():
            target = folder / name
            if target.exists():
                if not _is_to_replace(target, source, reset):
                    continue
                if _may_hold_work(target):
                    (aside / name).parent.mkdir(parents=True, exist_ok=True)
                    target.rename(aside / name)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(source.read_bytes())
    except OSError as error:
        raise CommandError(t("commands.cannot_copy", path=folder, reason=reason(error))) from None
    return aside if aside.exists() else None
