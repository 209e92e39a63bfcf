"""What a command asks in its terminal before it stores names or changes the machine."""

import sys

from workshop.support.errors import CommandError
from workshop.support.locales import t


def confirm(question: str, flag: str) -> None:
    """With no terminal, it takes `flag` to agree."""
    if not sys.stdin.isatty():
        raise CommandError(t("hub.confirm_with", question=question, flag=flag))
    print(t("hub.confirm", question=question), end=" ", flush=True)
    if sys.stdin.readline().strip().lower() not in ("o", "oui", "y", "yes"):
        raise CommandError(t("hub.declined"))


def show_names(names: list[str], remark: str, agreed: bool) -> None:
    """A script is not asked."""
    print(t("commands.names_read", n=len(names), names=names), remark, flush=True)
    if not agreed and sys.stdin.isatty() and sys.stdout.isatty():
        confirm(t("commands.keep_names"), "--yes")
