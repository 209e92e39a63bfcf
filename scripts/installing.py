"""Run pip for somebody who cannot read its output, and say why it failed. Standard library only."""

import os
import platform
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

from workshop.support.errors import CommandError
from workshop.support.locales import t

# A teacher has no compiler. odfpy, for the tests, is plain Python and has no wheel.
INSTALL = "-m pip install --no-deps --only-binary=:all: --no-binary=odfpy --no-input --progress-bar=off".split()  # noqa: SIM905
# The first that is found in pip's output wins. The network comes late, as pip also reports hitches that it got over.
CAUSES = {
    "full": r"\[Errno (28|69|122)\]|\[WinError 112\]",
    "long_path": r"enable-long-paths|\[WinError 206\]|File name too long",
    "denied": r"\[Errno (13|30)\]|\[WinError (5|32|225|1260)\]",
    "no_wheel": r"none of the wheel's tags|No sources permitted|requires a different Python:",
    "certificate": r"CERTIFICATE_VERIFY_FAILED",
    "proxy": r"ProxyError|connect to proxy|407 Client Error",
    "refused": r"[45]\d\d (Client|Server) Error|HTTP error [45]\d\d|too many 5\d\d error",
    "offline": r"[Cc]onnection ?([Ee]rror|broken|aborted)|NameResolutionError|Timeout|timed out|incomplete-download",
}


def pip(python: Path, *arguments: str | Path) -> tuple[int, str]:
    """Its status and its output. A dot for each package shows that it is alive."""
    lines = []
    variables = os.environ | {"PYTHONIOENCODING": "utf-8", "PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_USER": "0"}
    with subprocess.Popen(
        [python, *INSTALL, *arguments],
        env=variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            lines.append(line)
            if line.startswith(("Collecting", "Processing")):
                print(".", end="", flush=True)
    return process.returncode, "".join(lines)


def cause(output: str) -> str:
    return next((name for name, signs in CAUSES.items() if re.search(signs, output)), "unknown")


def install(python: Path, kit: Path, lock: Path, log: Path) -> None:
    """The packages of a lock, and the kit."""
    status, output = pip(python, "--requirement", lock, "--editable", kit)
    print(flush=True)
    if not status:
        return
    print(*output.splitlines()[-3:], sep="\n", end="\n\n", file=sys.stderr)
    # pip has the same words for a filtered network and for a Python with no wheel, unless it is asked for details.
    if missing := re.search(r"No matching distribution found for ([^\s;]+)", output):
        still_fails, details = pip(python, "--dry-run", "-vv", "--retries=0", missing[1])
        output += details if still_fails else ""
    this_python = f"{platform.python_version()}, {sysconfig.get_platform()}"
    why = t(f"start.causes.{cause(output)}", path=log.parent, python=this_python)
    try:
        log.write_text(output, encoding="utf-8")
    except OSError:  # as on a full disk, which the sentence says
        raise CommandError(why) from None
    raise CommandError(f"{why}\n{t('start.details', path=log)}")
