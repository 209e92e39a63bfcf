"""What a build takes from npm and PyPI. Their own clients fetch it, with their own settings and caches."""

import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from workshop.support.errors import CommandError
from workshop.support.locales import t

# These four go together: a Pyodide, its Python, its wheels' platform, and a NumPy that PyPI has for it.
PYODIDE = "314.0.8"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
NUMPY = "numpy==2.6.0"

SHA256 = ("js-sha256", "1.1.0")


def run(*command: str | Path, cwd: Path | None = None) -> None:
    """Quietly, unless it fails."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise CommandError(t("web.build.failed", output=(done.stdout + done.stderr).strip()[-2000:]))


def node_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise CommandError(t("web.build.no_node"))


def get_package(folder: Path, name: str, version: str) -> Path:
    options = ("--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund")
    run(node_program("npm"), "install", *options, "--prefix", folder, f"{name}@{version}")
    return folder / "node_modules" / name


def get_pyodide(folder: Path) -> Path:
    return get_package(folder, "pyodide", PYODIDE)


def get_wheels(folder: Path, requirements: Iterable[str]) -> list[Path]:
    target = ("--only-binary", ":all:", "--platform", PLATFORM, "--python-version", PYTHON)
    run(sys.executable, "-m", "pip", "download", "--no-deps", *target, "--dest", folder, *requirements)
    return sorted(folder.glob("*.whl"))
