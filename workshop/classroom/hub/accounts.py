"""One system account for each pupil, so that none can read another's files."""

import os
import pwd
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path

from workshop.classroom.hub.roster import Roster
from workshop.support.errors import CommandError
from workshop.support.locales import t

NOBODY = 65534


def prefix(roster: Roster) -> str:
    return f"sqp{roster.id}-"


def possible() -> bool:
    return os.geteuid() == 0 and bool(shutil.which("useradd"))


def existing(roster: Roster) -> list[str]:
    """The logins that have an account."""
    names = {account.pw_name for account in pwd.getpwall()}
    return [login for login in roster.members if prefix(roster) + login in names]


def check_readable() -> None:
    """Pupils run this very Python, which they cannot do if it lies in someone's home."""
    command = [sys.executable, "-c", "import jupyterhub, workshop.storage.kit"]
    try:
        subprocess.run(command, user=NOBODY, group=NOBODY, extra_groups=[], cwd="/", capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        places = dict.fromkeys((str(Path(__file__).parents[3]), sys.base_prefix))
        raise CommandError(t("hub.unreadable", places=places)) from None


def _run(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise CommandError(t("hub.account_failed", account=command[-1], reason=" ".join(done.stderr.split())))


def create(account: str, saved_home: Path) -> None:
    """It has no password and no shell: only the Hub leads to it. Work that is in `saved_home` is copied in."""
    earlier_work: list[str | Path] = ["--skel", saved_home] if saved_home.is_dir() else []
    private = ["--user-group", "--key", "HOME_MODE=0700", "--shell", "/usr/sbin/nologin"]
    _run("useradd", "--create-home", *private, *earlier_work, account)


def remove(account: str, saved_home: Path) -> None:
    """Its files move to `saved_home`."""
    home = Path(pwd.getpwnam(account).pw_dir)
    _run("userdel", account)
    if home.exists():
        saved_home.parent.mkdir(exist_ok=True)
        if saved_home.exists():
            saved_home.rename(f"{saved_home}.{datetime.now():%Y-%m-%d_%H-%M-%S_%f}")
        _run("mv", home, saved_home)
