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
    """By their path in a copy."""
    folder = SHIPPED / "notebooks" / _written_in("notebooks/{}")
    notebooks = {path.name: path for path in sorted(folder.glob("*.ipynb"))}
    # English notebooks link to the English pack and guide.
    with speaking(folder.name):
        linked = (guide_name(), pack_name())
    return notebooks | {name: SHIPPED / name for name in (*linked, guide_name(), pack_name())}


def fingerprint(notebook: dict[str, Any]) -> str:
    """Of what is written in the cells: running a notebook does not change it."""
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return hashlib.sha256(json.dumps([text for text in sources if text.strip()]).encode()).hexdigest()[:16]


def _edition(path: Path) -> tuple[str | None, bool]:
    """The fingerprint that a notebook was shipped with, and whether somebody has written in it since."""
    try:
        notebook = json.loads(path.read_bytes())
        shipped = str(notebook["metadata"]["six_qui_prend"]["fingerprint"])
        return shipped, fingerprint(notebook) != shipped
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None, True


def outdated(folder: Path) -> list[str]:
    """The notebooks of a copy that come from another edition. After `copy_to`, those that it kept for their work."""
    editions = {name: (_edition(folder / name)[0], _edition(source)[0]) for name, source in shipped_files().items()}
    return [name for name, (theirs, ours) in editions.items() if theirs not in (None, ours)]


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
                edition, edited = _edition(target)
                if target.read_bytes() == source.read_bytes():
                    continue
                if not reset and (edited or edition == _edition(source)[0]):
                    continue
                if edited:
                    (aside / name).parent.mkdir(parents=True, exist_ok=True)
                    target.rename(aside / name)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(source.read_bytes())
    except OSError as error:
        raise CommandError(t("commands.cannot_copy", path=folder, reason=reason(error))) from None
    return aside if aside.exists() else None
