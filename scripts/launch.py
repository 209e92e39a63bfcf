"""Run a command in the kit's own Python environment. Standard library only."""

import os
import signal
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

from scripts.environment import BASE, DEV, HUB, ROOT, WEB, Environment, usual_folder
from workshop.storage.kit import check_writable
from workshop.support import locales
from workshop.support.errors import CommandError
from workshop.support.files import reason
from workshop.support.locales import t

PYTEST = ("-m", "pytest", "-n", "2", "-m", "not slow")  # a later -m replaces this one


def run(environment: Environment, program: str, *arguments: str, cwd: Path | None) -> int:
    """Ctrl+C reaches the command by itself; a request to end is passed on."""
    variables = os.environ | {"PATH": f"{environment.bin}{os.pathsep}{os.environ.get('PATH', '')}"}
    try:
        process = subprocess.Popen([environment.bin / program, *arguments], cwd=cwd, env=variables)
    except OSError as error:
        raise CommandError(t("start.cannot_run", path=environment.folder, reason=reason(error))) from None
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: process.terminate())
    return process.wait()


def working_folder() -> Path:
    """A double-click may start us anywhere, even in a system folder."""
    try:
        check_writable(Path.cwd())
    except CommandError:
        return ROOT
    return Path.cwd()


def main(arguments: list[str]) -> int:
    for flag, value in pairwise(word for argument in arguments for word in argument.split("=")):
        if flag == "--lang" and (language := locales.language_of(value)):
            locales.choose(language)
    environment = Environment(usual_folder())
    try:
        if arguments[:1] == ["test"]:
            environment.prepare(DEV)
            status = run(environment, "python", "-m", "scripts.tools", cwd=ROOT)
            return status or run(environment, "python", *PYTEST, *arguments[1:], cwd=ROOT)
        environment.prepare(HUB if "hub" in arguments else WEB if "site" in arguments else BASE)
        return run(environment, "sqp", *arguments, cwd=None if arguments else working_folder())
    except CommandError as failure:
        print(failure, file=sys.stderr)
        return 1
