"""`sqp hub`: from a class list to a running Hub, and what a leader does to it afterwards."""

import fcntl
import os
import shutil
import sysconfig
import webbrowser
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from workshop.classroom.asking import confirm, show_names
from workshop.classroom.hub import USUAL_MEMORY, accounts, in_bytes
from workshop.classroom.hub.roster import HOMES, PROXY_PID, ROSTER, Flags, Roster, as_login
from workshop.hosts.network import EVERYWHERE, LOOPBACK, address, free_port, is_loopback, reachable_at
from workshop.school.lists.class_list import Reading
from workshop.storage import kit
from workshop.support import locales
from workshop.support.errors import CommandError
from workshop.support.files import reason, write_bytes
from workshop.support.locales import language, t

USUAL_PORT = 8000


@contextmanager
def lock_on(folder: Path) -> Iterator[bool]:
    """Makes the folder private. Gives False if another command has it: the Hub is then running."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(0o700)
        lock = (folder / "lock").open("w")
    except OSError as error:
        raise CommandError(t("files.cannot_write", path=folder, reason=reason(error))) from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            is_ours = False
        else:
            is_ours = True
        yield is_ours


def hand_out(folder: Path, roster: Roster, logins: list[str]) -> dict[str, str]:
    """New passwords. Their cards are written first, so that no password is in force that nobody can read."""
    passwords = {login: roster.members[login].new_password() for login in logins}
    if passwords:
        from workshop.classroom.hub.login_cards import cards, unprintable, web_cards

        path = folder / f"{t('hub.card.file')}-{datetime.now():%Y-%m-%d_%H-%M-%S_%f}.pdf"
        write_bytes(path, cards(roster, passwords), private=True)
        print(t("hub.cards", n=len(passwords), path=path))
        if not_in_pdf := {login: passwords[login] for login in unprintable(roster, passwords)}:
            page = path.with_suffix(".html")
            write_bytes(page, web_cards(roster, not_in_pdf), private=True)
            names = [f"{roster.members[login].name} ({login})" for login in not_in_pdf]
            print(t("hub.web_cards", names=names, path=page))
    roster.save(folder / ROSTER)
    return passwords


def new_password(folder: Path, roster: Roster, typed: str) -> None:
    login = as_login(typed)
    if login not in roster.listed:
        raise CommandError(t("hub.no_such_login", typed=typed, logins=roster.listed))
    print(t("hub.new_password", login=login, password=hand_out(folder, roster, [login])[login]))


def remove_accounts(folder: Path, roster: Roster, confirmed: bool) -> None:
    logins = accounts.existing(roster)
    if logins and not accounts.possible():
        raise CommandError(t("hub.needs_root"))
    if logins and not confirmed:
        confirm(t("hub.will_remove", accounts=[accounts.prefix(roster) + login for login in logins]), "--yes")
    for login in logins:
        accounts.remove(accounts.prefix(roster) + login, folder / HOMES / login)
    print(t("hub.removed", n=len(logins), path=folder / HOMES))


def given_flags(options: Namespace) -> dict[str, Any]:
    return {name: value for name in vars(Flags()) if (value := getattr(options, name)) is not None}


def changes_settings(roster: Roster, options: Namespace) -> bool:
    return language() != roster.language or replace(roster.flags, **given_flags(options)) != roster.flags


def remembered_flags(roster: Roster, options: Namespace) -> list[str]:
    """Those of an earlier start that still hold, as they are typed."""
    typed = []
    for name, value in vars(roster.flags).items():
        if value and name not in given_flags(options):
            flag = "--" + name.replace("_", "-")
            typed.append(flag if value is True else f"{flag} {value}")
    return typed


def can_isolate(roster: Roster, flags: Flags) -> bool:
    """Whether each pupil gets a system account. If not, the leader must have asked for a try-out, or agree to one."""
    if not flags.try_out and accounts.possible():
        return True
    if accounts.existing(roster):
        raise CommandError(t("hub.has_accounts"))
    if not flags.try_out:
        confirm(t("hub.offer_try_out"), "--try-out")
    return False


def let_in(folder: Path, roster: Roster, new_logins: list[str], agreed: bool) -> None:
    """Makes the cards and the system accounts that are missing, and saves the roster."""
    missing = [] if roster.flags.try_out else sorted({*roster.listed} - {*accounts.existing(roster)})
    notice = t("hub.will_create", accounts=[accounts.prefix(roster) + login for login in missing])
    if missing and agreed:
        print(notice)
    elif missing:
        confirm(notice, "--yes")
    hand_out(folder, roster, new_logins)
    for login in missing:
        accounts.create(accounts.prefix(roster) + login, folder / HOMES / login)
    if len(roster.groups) > 1:
        for group, name in roster.groups.items():
            pupils = roster.logins(group, leader=False)
            print(t("hub.one_class", group=name or group, n=len(pupils), leaders=roster.leaders[group]))
    if unlisted := [member.name for member in roster.members.values() if not member.listed]:
        print(t("hub.left", names=unlisted))


def add_while_running(folder: Path, roster: Roster, listed: Reading, options: Namespace) -> None:
    if not (roster.flags.try_out or accounts.possible()):
        raise CommandError(t("hub.has_accounts"))
    new_logins = roster.enrol(listed.pupils, options.group)
    show_names(listed.names, listed.remark, options.yes)
    let_in(folder, roster, new_logins, options.yes)
    print(t("hub.added_live"))


def start(folder: Path, roster: Roster, listed: Reading | None, options: Namespace) -> None:
    remembered = remembered_flags(roster, options)
    flags = replace(roster.flags, **given_flags(options))
    memory = USUAL_MEMORY if flags.memory is None else flags.memory
    in_bytes(memory)  # it refuses what is no size
    if options.group is not None and not listed:
        raise CommandError(t("hub.group_needs_list"))
    new_logins = roster.enrol(listed.pupils, options.group) if listed else []
    if not shutil.which("configurable-http-proxy"):
        raise CommandError(t("hub.no_proxy"))
    isolated = can_isolate(roster, flags)
    ip = flags.ip or (EVERYWHERE if isolated else LOOPBACK)
    if not isolated and not is_loopback(ip):
        raise CommandError(t("hub.loopback_only", ip=ip))
    port = USUAL_PORT if flags.port is None else flags.port
    if not port or not (folder / PROXY_PID).exists():  # the Hub itself ends a proxy that a crash left behind
        port = free_port(ip, port, USUAL_PORT)
    if isolated:
        accounts.check_readable()

    if listed:
        show_names(listed.names, listed.remark, options.yes)
    roster.language = language()
    roster.url = flags.url or address(reachable_at(ip)[0], port)
    roster.flags = replace(flags, try_out=not isolated)
    let_in(folder, roster, new_logins, options.yes)
    if remembered:
        print(t("hub.remembered", flags=" ".join(remembered)))

    from workshop.classroom.hub import server  # slow to load, so after every refusal

    def announce() -> None:
        print(t("hub.isolated" if isolated else "hub.not_isolated"))
        print(t("hub.serving", url=roster.url, hours=server.IDLE_HOURS), flush=True)
        if not isolated and not flags.no_browser:
            webbrowser.open(roster.url)

    server.serve(folder, server.settings(folder, roster, ip, port, isolated, bool(flags.no_code), memory), announce)


def run(options: Namespace, read_file: Callable[[Namespace], Reading]) -> None:
    # Our commands first; last, the proxy of a checkout's `npm ci`, and useradd.
    places = [
        sysconfig.get_path("scripts"),
        *os.get_exec_path(),
        str(kit.SHIPPED / "scripts/node/node_modules/.bin"),
        "/usr/sbin",
    ]
    os.environ["PATH"] = os.pathsep.join(places)
    folder = options.dir.resolve() / "hub"
    try:
        first_time = not (folder / ROSTER).exists()
    except OSError as error:
        raise CommandError(t("files.cannot_read", path=folder, reason=reason(error))) from None
    if first_time and (not options.FILE or options.new_password or options.remove_accounts):
        raise CommandError(t("hub.no_class", path=folder))
    roster = Roster() if first_time else Roster.load(folder / ROSTER)
    locales.choose(getattr(options, "lang", roster.language))
    if options.new_password is not None:
        new_password(folder, roster, options.new_password)
        return
    with lock_on(folder) as is_stopped:
        if is_stopped and options.remove_accounts:
            remove_accounts(folder, roster, options.yes)
        elif is_stopped:
            start(folder, roster, read_file(options) if options.FILE else None, options)
        elif options.FILE and not (first_time or options.remove_accounts or changes_settings(roster, options)):
            add_while_running(folder, roster, read_file(options), options)
        else:
            raise CommandError(t("hub.running", path=folder))
