"""A user's own copy of the notebooks and the guide."""

import hashlib
import json
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from workshop.support.errors import CommandError
from workshop.support.files import reason
from workshop.support.locales import language, t

_PACKAGE = Path(__file__).parents[1]
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent  # a wheel, or a checkout


def first_page() -> str:
    return f"{t('pages.home')}.ipynb"


def pack_name() -> str:
    return f"print/pack.{language()}.pdf"


def shipped_files() -> dict[str, Path]:
    """By their path in a copy."""
    notebooks = {path.name: path for path in sorted((SHIPPED / "notebooks" / language()).glob("*.ipynb"))}
    return notebooks | {name: SHIPPED / name for name in (t("pages.guide"), pack_name())}


def fingerprint(notebook: dict[str, Any]) -> str:
    """Of what is written in the cells: running a notebook does not change it."""
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return hashlib.sha256(json.dumps([text for text in sources if text.strip()]).encode()).hexdigest()[:16]


def _untouched_edition(path: Path) -> str | None:
    """The fingerprint that a notebook was shipped with, if nobody has written in it since."""
    try:
        notebook = json.loads(path.read_bytes())
        shipped = notebook["metadata"]["six_qui_prend"]["fingerprint"]
        return str(shipped) if fingerprint(notebook) == shipped else None
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def check_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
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
                edition = _untouched_edition(target)
                if target.read_bytes() == source.read_bytes():
                    continue
                if not reset and edition in (None, _untouched_edition(source)):
                    continue
                if edition is None:
                    (aside / name).parent.mkdir(parents=True, exist_ok=True)
                    target.rename(aside / name)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(source.read_bytes())
    except OSError as error:
        raise CommandError(t("commands.cannot_copy", path=folder, reason=reason(error))) from None
    return aside if aside.exists() else None
