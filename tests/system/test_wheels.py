"""A teacher has no compiler: every lock must install from wheels, on every system. It asks the package index."""

import subprocess
import sys
from itertools import product

import pytest

from scripts.environment import DEV, HUB, ROOT, WEB

pytestmark = pytest.mark.install

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = product(("x86_64", "aarch64"), ("pc-windows-msvc", "apple-darwin", "manylinux_2_28"))
MISSING = {("aarch64-pc-windows-msvc", "3.11"): "pyyaml", ("aarch64-pc-windows-msvc", "3.15"): "python-calamine"}


@pytest.mark.parametrize("system", ["-".join(pair) for pair in SYSTEMS])
@pytest.mark.parametrize("python", PYTHONS)
def test_the_locks_need_no_compiler(system, python, tmp_path):
    """The web lock holds the base one. The Hub does not run on Windows, and the tests are run on Linux."""
    locks = [WEB] if "windows" in system else [WEB, HUB] if "apple" in system else [DEV]
    command = [sys.executable, "-m", "uv", "pip", "install", "--dry-run", "--no-deps", f"--target={tmp_path}"]
    command += ["--only-binary=:all:", "--no-binary=odfpy", f"--python-platform={system}", f"--python-version={python}"]
    done = subprocess.run([*command, *(f"-r{ROOT / lock}" for lock in locks)], capture_output=True, text=True)
    if package := MISSING.get((system, python)):  # a limit that docs/developers/testing.md states
        assert f"Wheels are required for `{package}`" in done.stderr
    else:
        assert done.returncode == 0, done.stderr
