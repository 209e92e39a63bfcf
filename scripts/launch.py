"""Make the kit's own Python environment, once, and run a command in it. Standard library only."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from itertools import pairwise
from pathlib import Path

from workshop.support import locales
from workshop.support.locales import t

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
BIN = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = BIN / "python"
BASE, HUB, WEB, DEV = "requirements.lock", "requirements-hub.lock", "requirements-web.lock", "requirements-dev.lock"
HOLDS = {BASE: [BASE], HUB: [BASE, HUB], WEB: [BASE, WEB], DEV: [BASE, HUB, WEB, DEV]}
PYTEST = ("-m", "pytest", "--nbval", "-n", "2", "--dist", "loadgroup")  # conftest.py makes the two groups


class Failure(Exception):
    pass


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def install(lock: str) -> None:
    """Each finished step leaves a stamp, so that later starts need no network and a cut one resumes."""
    made = ENVIRONMENT / f"made-{digest(ROOT, sys.version_info[:2], sys.base_prefix)}"
    stamps = [
        ENVIRONMENT / f"filled-{digest((ROOT / name).read_bytes(), (ROOT / 'pyproject.toml').read_bytes())}"
        for name in HOLDS[lock]
    ]
    if made.exists() and stamps[-1].exists():
        return
    print(t("commands.start.installing"), flush=True)
    try:
        if not made.exists():
            venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=sys.platform != "win32")
            made.touch()
    except (OSError, subprocess.CalledProcessError, SystemExit):
        raise Failure(t("commands.start.no_environment", path=ENVIRONMENT)) from None
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    if subprocess.run([*pip, "--requirement", lock, "--editable", "."], cwd=ROOT).returncode:
        raise Failure(t("commands.start.not_installed"))
    for stale in ENVIRONMENT.glob("filled-*"):
        stale.unlink()
    for stamp in stamps:
        stamp.touch()


def run(*command: str | Path, cwd: Path | None = None) -> int:
    """Ctrl+C reaches the command by itself; a request to end is passed on."""
    environment = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"}
    process = subprocess.Popen(command, cwd=cwd, env=environment)
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: process.terminate())
    return process.wait()


def test(arguments: list[str]) -> int:
    install(DEV)
    return run(PYTHON, "-m", "scripts.tools", cwd=ROOT) or run(PYTHON, *PYTEST, *arguments, cwd=ROOT)


def main(arguments: list[str]) -> int:
    for flag, value in pairwise(word for argument in arguments for word in argument.split("=")):
        if flag == "--lang" and (code := locales.code_of(value)):
            locales.choose(code)
    try:
        if arguments[:1] == ["test"]:
            return test(arguments[1:])
        install(HUB if "hub" in arguments else WEB if "site" in arguments else BASE)
        # A double-click may start us anywhere, even in a system folder.
        status = run(BIN / "sqp", *arguments, cwd=None if arguments or os.access(".", os.W_OK) else ROOT)
    except Failure as failure:
        print(failure, file=sys.stderr)
        status = 1
    if status and not arguments and sys.stdin and sys.stdin.isatty():  # keep a double-click's window open
        input(t("commands.start.press_enter"))
    return status
