"""A Windows with Python 3.11, made from Debian's Wine and conda-forge's Python, and kept for the next run."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.environment import BASE
from scripts.tools import ROOT, apt_install

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "six-qui-prend-wine"
DRIVE = CACHE / "prefix/drive_c"
USER = "Hélène"
HOME = DRIVE / "users" / USER
PYTHON = DRIVE / "Python311"  # 3.12 calls a WMI function that Wine 8 lacks
WHEELS = DRIVE / "wheels"
COMPILER = "x86_64-w64-mingw32-gcc"
# Windows' Python needs a pipe for its output, not a file.
COMMAND = ("bash", "-c", 'exec wine "$@" > >(cat) 2>&1', "wine")
SETTINGS = {
    "WINEPREFIX": str(DRIVE.parent),
    "WINEDEBUG": "-all",
    "WINEPATH": r"C:\Python311;C:\Python311\Library\bin",
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",  # NumPy aborts with Wine's own ucrtbase
    "USER": USER,
    "LC_ALL": "C.UTF-8",
    "PIP_COMPILE": "0",  # it would take most of the installation's time
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"C:\wheels",
}
# Wheels built with Rust take their random bytes from a library that Wine 8 lacks.
PROCESS_PRNG = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
"""


def run(*command: str | Path, given: str = "") -> str:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=True).stdout


def wine(*command: str) -> None:
    subprocess.run(["wine", *command], env=os.environ | SETTINGS, stdin=subprocess.DEVNULL, check=True)


def get_programs() -> None:
    if not (shutil.which("wine") and shutil.which(COMPILER)):
        apt_install("wine", "wine64", "gcc-mingw-w64-x86-64-win32")
    if missing := [name for name in ("wine", COMPILER, "micromamba") if not shutil.which(name)]:
        sys.exit(f"Install {' and '.join(missing)} first.")


def make_prefix() -> None:
    if (CACHE / "made").exists():
        return
    CACHE.mkdir(parents=True, exist_ok=True)
    wine("wineboot", "--init")
    wine("winecfg", "-v", "win10")
    run("micromamba", "create", "-qy", "--platform=win-64", "-c", "conda-forge", "-p", PYTHON, "python=3.11")
    library = DRIVE / "windows/system32/bcryptprimitives.dll"
    run(COMPILER, "-shared", "-o", library, "-xc", "-", "-ladvapi32", given=PROCESS_PRNG)
    (CACHE / "made").touch()


def get_wheels() -> None:
    """Fetched from Linux, so that Windows needs no network. uv reads the lock's markers for Windows; pip cannot."""
    version = next(PYTHON.glob("conda-meta/python-3*")).name.split("-")[1]
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "-q", "-", "--python-platform=windows"]
    resolve.append(f"--python-version={version}")
    wanted = run(*resolve, "--no-deps", given=(ROOT / BASE).read_text())
    wanted += run(*resolve, "-c", ROOT / BASE, given="hatchling\neditables")
    listing = CACHE / "wanted.txt"
    if not listing.exists() or listing.read_text() != wanted:
        download = [sys.executable, "-m", "pip", "download", "-qq", "--no-deps", "--only-binary=:all:", "-r/dev/stdin"]
        run(*download, "--platform=win_amd64", f"--python-version={version}", "-d", WHEELS, given=wanted)
        listing.write_text(wanted)


def shut_down() -> None:
    """It ends the processes of our prefix alone."""
    for flag in ("--kill", "--wait"):
        subprocess.run(["wineserver", flag], env=os.environ | SETTINGS)


@contextmanager
def windows() -> Iterator[None]:
    get_programs()
    try:
        make_prefix()
        get_wheels()
        yield
    finally:
        shut_down()
